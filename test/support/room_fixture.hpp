#pragma once

#include <string>

#include "gomoku/core/notation.hpp"
#include "gomoku/room/room.hpp"

namespace gomoku::test {

using namespace std::chrono_literals;

inline constexpr Seat ann{0};
inline constexpr Seat bo{1};
inline constexpr Seat cy{2};
inline constexpr Millis grace = 60s;

/// A room with a fake clock and no network.
struct RoomFixture {
    /// Fills every seat unless told how many.
    explicit RoomFixture(const Settings& settings = {}, std::optional<int> players = {},
                         RoomPolicy policy = {})
        : room("TEST", settings, grace, std::move(policy)) {
        for (int i = 0; i < players.value_or(settings.seats); ++i) sit();
    }

    const RoomState& state() const { return room.state(); }
    std::optional<Seat> turn() const { return state().prompt().turn; }

    /// These return the refusal's code, or "ok".
    std::string sit() { return code_of(room.sit("", PlayerKind::person, now)); }
    std::string act(std::optional<Seat> seat, const RoomAction& action) {
        return code_of(room.handle({seat, ""}, action, now));
    }

    /// Each move is made by the seat on turn.
    void play(std::string_view moves) {
        for (const Move move : parse_moves(moves, state().settings.rules().size)) {
            const std::string code =
                act(turn(), move ? Action(command::Place{*move}) : command::Pass{});
            if (code != "ok") throw std::runtime_error("refused: " + code);
        }
    }

    void pass_time(Millis time) {
        now += time;
        room.wake(now);
    }

    static std::string code_of(const Decision& decision) {
        const auto* refused = std::get_if<Refusal>(&decision);
        return refused ? refused->code : "ok";
    }

    Room room;
    Instant now;
};

}  // namespace gomoku::test
