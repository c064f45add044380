#include "hints.hpp"

#include "gomoku/room/objection.hpp"

#include "live_room.hpp"
#include "relay/secrets.hpp"

namespace gomoku {

void Hints::ask(const ParticipantPtr& who) {
    constexpr Millis thinking_time{600};
    if (!who->table()) return outbox_.send(who, refusal::not_seated());
    const RoomState& state = who->table()->state();
    if (auto refused = objection_to_hint(state, who->seat()))
        return outbox_.send(who, std::move(*refused));
    if (games_in_play_.has(state.game->board()))
        return outbox_.send(who, refusal::position_in_play());

    std::shared_ptr<Search>& search = searches_[who];
    if (search && search->game == state.game) return;
    if (search) search->stop.request_stop();
    search = std::make_shared<Search>(Search{who, *state.game});
    const engine::PlayOptions options{.deadline = std::chrono::steady_clock::now() + thinking_time,
                                      .seed = new_seed(),
                                      .stop = search->stop.get_token()};
    pool_.submit(
        {search->game, options,
         [this, post = loop_.post, weak = std::weak_ptr(search)](const GameAction& action) {
             post([this, weak, action] {
                 if (const auto current = weak.lock()) finish(*current, action);
             });
         }});
}

void Hints::finish(const Search& search, const GameAction& action) {
    searches_.erase(search.asker);
    const ParticipantPtr who = search.asker.lock();
    if (!who || !who->table() || who->table()->state().game != search.game) return;
    outbox_.send_answer(who, answer::Hint{static_cast<int>(search.game.moves().size()), action});
}

}  // namespace gomoku
