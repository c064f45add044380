#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "gomoku/review/line.hpp"
#include "gomoku/room/room_state.hpp"

namespace gomoku {

/// Whether a game is being played there by two or more who are not the relay's computers.
bool is_between_people(const RoomState& state);

/// The stones of the games that people are playing against each other, asleep or awake. A position
/// is like a game's if, under some symmetry and either way round in colour, they share at least 8
/// stones and differ in at most a third as many, and 6 at most.
class GamesInPlay {
public:
    struct Stones {
        std::string room;
        int size = 0;
        bool over_days = false;
        /// Twice the point's index, and one more for White.
        std::vector<std::uint16_t> codes;
    };

    /// Past this many, the game over days that was touched longest ago is left out.
    static constexpr std::size_t most_over_days = 20'000;

    /// Nothing unless the game is to be guarded. For any thread.
    static std::optional<Stones> stones_of(const RoomState& state);

    /// Call after every change to a room.
    void update(const RoomState& state);
    /// Call before reading sleeping rooms, and then `end_loading` with their games. Those that
    /// have been awake between the two are known better already.
    void begin_loading() { ++loading_; }
    void end_loading(std::vector<Stones> games);
    /// Whether no game has been left out.
    bool is_complete() const { return complete_; }

    bool has(const Board& board) const;
    /// Whether any of the line's positions is like a game's.
    bool has_any(const review::Line& line) const;

private:
    struct Entry {
        Stones stones;
        std::uint64_t touched = 0;
    };

    void put(Stones stones);
    void erase(const std::string& room);

    /// Side by side, since every question reads them all.
    std::vector<Entry> games_;
    std::unordered_map<std::string, std::size_t> index_;
    std::size_t over_days_ = 0;
    std::uint64_t touches_ = 0;
    bool complete_ = true;
    int loading_ = 0;
    std::unordered_set<std::string> awake_while_loading_;
};

}  // namespace gomoku
