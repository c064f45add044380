#include "engine_player.hpp"

#include <random>
#include <thread>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/engine/timing.hpp"
#include "gomoku/room/bot_policy.hpp"
#include "gomoku/room/objection.hpp"

namespace gomoku::client {
namespace {

constexpr Millis move_time_without_a_clock{2000};
/// Faster moves would pass a relay's rate limit, and Rapfi drops a command that comes right after
/// its move. The clock's lag allowance covers the wait.
constexpr Millis least_time_between_moves{30};

}  // namespace

EnginePlayer::EnginePlayer(Network& network, EngineSpec spec)
    : network_(network), spec_(std::move(spec)) {
    if (!spec_.engine.empty()) external_.emplace(spec_.engine, spec_.on_dialogue);
}

std::string EnginePlayer::name() const {
    if (!external_) return "Gomoku " + std::to_string(spec_.level);
    const std::string file = printable(std::filesystem::path(spec_.engine).filename().string());
    return to_utf8(from_utf8(file).substr(0, max_name_length));
}

std::optional<Refusal> EnginePlayer::play(RoomClient& client, bool explains, Instant now) {
    using EngineFailure = engine::ExternalEngineFailure;
    SeatConnection& connection = client.engine_connection();
    const RoomState& state = *client.model().state();
    if (external_ && state.players.size() == 3) {
        connection.connection().send(command::Leave{});
        client.fail(engine_refusal(EngineFailure(EngineFailure::Kind::three_seats)));
        return std::nullopt;
    }
    try {
        if (const auto action = next_action(client.model(), connection.seat.value(), now)) {
            connection.send(request_for(*action));
        }
        return std::nullopt;
    } catch (const EngineFailure& failure) {
        rule_check_.reset();
        Refusal cause = engine_refusal(failure);
        if (explains && state.chat_open()) connection.send(command::Chat{cause.message});
        connection.send(command::Resign{});
        return cause;
    }
}

std::optional<RoomAction> EnginePlayer::next_action(const RoomModel& model, Seat seat,
                                                    Instant now) {
    const RoomState& state = *model.state();
    if (search_ && !search_->is_current(state)) search_.reset();
    if (state.result && !accepts_rematches_) return std::nullopt;
    if (auto answer = answer_to_offer(state, seat)) return *answer;
    if (!objection(state, seat, command::Claim{})) return command::Claim{};
    if (is_checking_rules(state) || !is_on_turn(state, seat)) return std::nullopt;
    if (!search_) {
        search_.emplace(*state.game, network_,
                        [this, time = time_for(model, seat, now)](const Game& game,
                                                                  const std::stop_token& stop) {
                            std::this_thread::sleep_until(last_reply_ + least_time_between_moves);
                            GameAction action = think(game, time, stop);
                            last_reply_ = std::chrono::steady_clock::now();
                            return action;
                        });
    }
    const auto reply = search_->reply();
    if (!reply) return std::nullopt;
    search_.reset();
    return command_for(*reply, *state.game);
}

/// As the game begins, so that nobody plays a whole opening with an engine that rejects the rule.
bool EnginePlayer::is_checking_rules(const RoomState& state) {
    if (!external_ || rules_checked_ || !state.turn() || state.settings.rule == Rule::freestyle)
        return false;
    if (!rule_check_) {
        rule_check_.emplace(*state.game, network_,
                            [this](const Game& game, const std::stop_token& stop) {
                                external_->check_rules(game.rules(), stop);
                                return true;
                            });
    }
    rules_checked_ = rule_check_->reply().has_value();
    return !rules_checked_;
}

engine::TimeLimits EnginePlayer::time_for(const RoomModel& model, Seat seat, Instant now) const {
    const auto& clock = model.state()->settings.clock;
    if (!clock) return {spec_.move_time.value_or(move_time_without_a_clock)};
    const Millis left = model.clocks(now).at(seat.index);
    const Millis share = engine::share_of_clock(left, clock->increment);
    return {std::min(share, spec_.move_time.value_or(share)), clock->initial, left};
}

/// Our own engine answers where an external one cannot: in an opening that it does not know, and
/// when it must pass.
GameAction EnginePlayer::think(const Game& game, const engine::TimeLimits& time,
                               const std::stop_token& stop) {
    if (const auto reply = external_ ? external_->reply(game, time, stop) : std::nullopt)
        return action_of(*reply);
    const Instant deadline = std::chrono::steady_clock::now() + time.turn;
    return engine::choose_action(engine_, game,
                                 {spec_.level, deadline, std::random_device()(), stop});
}

}  // namespace gomoku::client
