#include "computers.hpp"

#include <utility>

#include "gomoku/engine/timing.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/room/bot_policy.hpp"

#include "live_room.hpp"
#include "relay/secrets.hpp"

namespace gomoku {

static_assert(max_level == engine::top_level);

class Computers::ComputerPlayer final : public Participant,
                                        public std::enable_shared_from_this<ComputerPlayer> {
public:
    explicit ComputerPlayer(Computers& all) : all_(all) { ++all_.metrics_.computers; }

    ~ComputerPlayer() override { stop_.request_stop(); }

    PlayerKind kind() const override { return PlayerKind::computer; }

    void deliver(const Outgoing& /*outgoing*/) override {
        if (!std::exchange(check_posted_, true))
            all_.loop_.post(step([](ComputerPlayer& self) { self.check_room(); }));
    }

    void dismiss() override {
        stop_.request_stop();
        --all_.metrics_.computers;
    }

private:
    const LiveRoom* room() const { return table(); }

    /// Does nothing if the player has gone by the time it runs.
    template <class Step>
    std::function<void()> step(Step body) {
        return [weak = weak_from_this(), body] {
            if (const auto self = weak.lock(); self && self->room()) body(*self);
        };
    }

    bool is_still_asked() const {
        return is_on_turn(room()->state(), *seat()) && room()->state().game == searched_;
    }

    void check_room() {
        check_posted_ = false;
        if (searched_ && !is_still_asked()) {
            stop_.request_stop();
            searched_.reset();
        }
        const RoomState& state = room()->state();
        if (const auto answer = answer_to_offer(state, *seat())) {
            all_.act_(shared_from_this(), *answer);
        } else if (!searched_ && is_on_turn(state, *seat())) {
            start_search(state);
        }
    }

    void start_search(const RoomState& state) {
        searched_ = state.game;
        stop_ = {};
        const int level = std::clamp(state.player(*seat())->level.value_or(1), 1, max_level);
        Millis time = engine::time_needed(level, *state.game);
        if (const auto& clock = state.settings.clock) {
            time = std::min(time,
                            engine::share_of_clock(state.clocks[seat()->index], clock->increment));
        }
        const Instant not_before =
            all_.loop_.now() + (state.settings.clock ? Millis{0} : all_.options_.computer_pause);
        const engine::PlayOptions options{level, std::chrono::steady_clock::now() + time,
                                          new_seed(), stop_.get_token()};

        // The search thread holds only a weak pointer, so that the relay's thread destroys the
        // player.
        const auto reply = std::make_shared<GameAction>();
        const auto arrive = step([reply, not_before, stop = options.stop](ComputerPlayer& self) {
            self.play(*reply, not_before, stop);
        });
        all_.searches_.submit({*state.game, options,
                               [post = all_.loop_.post, reply, arrive](const GameAction& found) {
                                   *reply = found;
                                   post(arrive);
                               }});
    }

    void play(const GameAction& reply, Instant not_before, const std::stop_token& stop) {
        if (stop.stop_requested()) return;
        // The same position may be back before `check_room` runs, and must then be searched anew.
        if (!is_still_asked()) return searched_.reset();
        if (const Millis wait = elapsed(all_.loop_.now(), not_before); wait > Millis{0}) {
            all_.loop_.post_after(wait,
                                  step([=](ComputerPlayer& self) { self.play(reply, {}, stop); }));
            return;
        }
        all_.act_(shared_from_this(), command_for(reply, *std::exchange(searched_, std::nullopt)));
    }

    Computers& all_;
    bool check_posted_ = false;
    /// The game as it was handed to the search.
    std::optional<Game> searched_;
    std::stop_source stop_;
};

ParticipantPtr Computers::new_player() {
    return std::make_shared<ComputerPlayer>(*this);
}

}  // namespace gomoku
