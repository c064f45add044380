#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>

#include "gomoku/room/room_state.hpp"

namespace gomoku::client {

/// A bot's results.
class Tally {
public:
    /// `planned` is the length of a match.
    explicit Tally(std::optional<int> planned = {}) : planned_(planned) {}

    int games() const { return all_.games(); }
    bool is_complete() const { return planned_ && games() >= *planned_; }
    /// Such as `3 of 20 games`.
    std::string progress() const;

    /// Counts the room's finished game, and returns a line about it.
    std::string add(const RoomState& state, Seat own);
    /// The score, on several lines.
    std::string report() const;

private:
    struct Record {
        int won = 0;
        int drawn = 0;
        int lost = 0;

        int games() const { return won + drawn + lost; }
        std::string score() const;
        std::string details() const;
    };

    std::optional<int> planned_;
    Record all_;
    Record opened_;
    Record replied_;
    /// Hashes of a match's final positions, since deterministic engines repeat their games.
    std::set<std::size_t> endings_;
    int repeats_ = 0;
};

}  // namespace gomoku::client
