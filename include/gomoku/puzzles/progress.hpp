#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/puzzles/attempt.hpp"
#include "gomoku/puzzles/collection.hpp"

namespace gomoku::puzzles {

/// In the player's own calendar.
using Day = std::chrono::sys_days;

/// Why a puzzle is the one in hand.
enum class Source : std::uint8_t {
    /// Picked by the player's rating, which only these change.
    rated,
    daily,
    /// It was failed before.
    repeat,
    /// From one of the player's games.
    own,
};

constexpr auto spellings(Source) {
    return spelled("rated", "daily", "repeat", "own");
}

/// What one player has done: their rating, the puzzle in hand, and those that are to come back.
struct Progress {
    static constexpr int first_rating = 700;
    static constexpr std::size_t most_seen = 1000;
    static constexpr std::size_t most_repeats = 100;

    struct Repeat {
        Puzzle puzzle;
        Day due;
        /// Clean solutions since it was last failed.
        int streak = 0;
        bool own = false;

        friend bool operator==(const Repeat&, const Repeat&) = default;
    };

    struct InHand {
        Attempt attempt;
        Source source = Source::rated;
        /// Set once it has been failed or solved, which counts only the first time.
        std::optional<int> rating_change;

        friend bool operator==(const InHand&, const InHand&) = default;
    };

    int rating = first_rating;
    int rated = 0;
    int solved = 0;
    std::optional<InHand> current;
    /// An unfinished puzzle that the day's puzzle, or one of the player's own, has interrupted.
    std::optional<InHand> waiting;
    std::optional<Day> daily_solved;
    /// Ids, the latest last.
    std::vector<std::string> seen;
    std::vector<Repeat> repeats;

    /// Keeps an unfinished puzzle that suits the filter, unless new ones from the player's games
    /// are due. Otherwise it does as `next`.
    void resume(const Filter& filter, Day today, std::uint64_t seed);
    /// Takes a puzzle that is due, or else a new one near the rating. Only a theme keeps a due one
    /// back. Returns false, and changes nothing, if no puzzle suits the filter.
    bool next(const Filter& filter, Day today, std::uint64_t seed);
    void begin_daily(Day today);

    /// These need a puzzle in hand. The first wrong move fails it. Help before that has it come
    /// back too, but leaves the rating alone.
    void apply(Point move, const Ruling& ruling, Day today);
    void note_help(Day today);
    /// Showing the solution fails the puzzle, and ends it.
    void give_up(Day today);

    /// They are due at once. Returns how many were new.
    std::size_t add_own(std::span<const Puzzle> puzzles, Day today);
    std::size_t due_count(Day today) const;

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// One JSON object, the form in which it is stored.
std::string to_json(const Progress& progress);
/// Throws `JsonError`.
Progress progress_from_json(std::string_view text);

}  // namespace gomoku::puzzles
