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

    std::shared_ptr<Search>& search = searches_[who];
    if (search && search->game == state.game) return;
    if (search) search->stop.request_stop();
    search = std::make_shared<Search>(Search{who, *state.game});
    const engine::PlayOptions options{.deadline = std::chrono::steady_clock::now() + thinking_time,
                                      .seed = new_seed(),
                                      .stop = search->stop.get_token()};
    pool_.submit({search->game, options,
                  [this, post = loop_.post, weak = std::weak_ptr(search)](Reply reply) {
                      post([this, weak, reply] {
                          if (const auto current = weak.lock()) finish(*current, reply);
                      });
                  }});
}

void Hints::finish(const Search& search, const Reply& reply) {
    searches_.erase(search.asker);
    const ParticipantPtr who = search.asker.lock();
    if (!who || !who->table() || who->table()->state().game != search.game) return;
    answer::Hint hint{.ply = static_cast<int>(search.game.moves().size())};
    if (const auto* option = std::get_if<Option>(&reply)) {
        hint.option = *option;
    } else {
        hint.move = std::get<Move>(reply);
    }
    outbox_.send_answer(who, hint);
}

}  // namespace gomoku
