#include "gomoku/client/hint.hpp"

#include "gomoku/engine/player.hpp"

namespace gomoku::client {

bool Hint::is_offered() const {
    const RoomModel& model = session_.model();
    if (!model.state() || !model.state()->game || model.own_seats().size() != 1) return false;
    const RoomState& state = *model.state();
    // Offline, the one other kind of player is an engine that we run ourselves.
    return session_.is_offline() || state.faces_computers_only(model.own_seats().front());
}

void Hint::ask() {
    if (!may_ask() || search_) return;
    search_.emplace(*session_.model().state()->game, network_,
                    [](const Game& game, const std::stop_token& stop) {
                        engine::Engine engine(std::size_t{8} << 20);
                        const Instant deadline = std::chrono::steady_clock::now() + Millis{600};
                        return engine::choose_action(engine, game,
                                                     {.deadline = deadline, .stop = stop});
                    });
}

bool Hint::poll() {
    const RoomState* state = session_.model().state();
    if (search_ && !(state && search_->is_current(*state))) {
        search_.reset();
        action_.reset();
        advice_.reset();
    }
    if (!is_coming()) return false;
    action_ = search_->reply();
    if (action_) advice_ = reply_of(*action_);
    return action_.has_value();
}

}  // namespace gomoku::client
