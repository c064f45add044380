#include <utility>

#include "gomoku/protocol/schema.hpp"
#include "gomoku/puzzles/progress.hpp"

namespace gomoku {
namespace {

struct StoredRepeat {
    std::string puzzle;
    int due = 0;
    int streak = 0;
    bool own = false;
};

struct StoredAttempt {
    std::string puzzle;
    std::vector<Point> played;
    int wrong_moves = 0;
    bool helped = false;
    bool solved = false;
    puzzles::Source source = puzzles::Source::rated;
    std::optional<int> rating_change;
};

struct StoredProgress {
    int rating = puzzles::Progress::first_rating;
    int rated = 0;
    int solved = 0;
    std::optional<StoredAttempt> current;
    std::optional<StoredAttempt> waiting;
    std::optional<int> daily_solved;
    std::vector<std::string> seen;
    std::vector<StoredRepeat> repeats;
};

}  // namespace

namespace json {

template <>
inline constexpr auto schema<StoredRepeat> = fields(
    required("puzzle", &StoredRepeat::puzzle), required("due", &StoredRepeat::due),
    unless_default("streak", &StoredRepeat::streak), unless_default("own", &StoredRepeat::own));

template <>
inline constexpr auto schema<StoredAttempt> = fields(
    required("puzzle", &StoredAttempt::puzzle), omissible("played", &StoredAttempt::played),
    unless_default("wrong_moves", &StoredAttempt::wrong_moves),
    unless_default("helped", &StoredAttempt::helped),
    unless_default("solved", &StoredAttempt::solved), omissible("source", &StoredAttempt::source),
    omissible("rating_change", &StoredAttempt::rating_change));

template <>
inline constexpr auto schema<StoredProgress> = fields(
    omissible("rating", &StoredProgress::rating), omissible("rated", &StoredProgress::rated),
    omissible("solved", &StoredProgress::solved), omissible("current", &StoredProgress::current),
    omissible("waiting", &StoredProgress::waiting),
    omissible("daily_solved", &StoredProgress::daily_solved),
    omissible("seen", &StoredProgress::seen), omissible("repeats", &StoredProgress::repeats));

}  // namespace json

namespace puzzles {
namespace {

int number_of(Day day) {
    return static_cast<int>(day.time_since_epoch().count());
}

Puzzle stored_puzzle(const std::string& text) {
    const auto puzzle = from_text(text);
    if (!puzzle) json::reject("puzzle", "is malformed");
    return *puzzle;
}

std::optional<StoredAttempt> stored(const std::optional<Progress::InHand>& hand) {
    if (!hand) return std::nullopt;
    const auto& [puzzle, played, wrong_moves, helped, solved] = hand->attempt;
    return StoredAttempt{to_text(puzzle), played,       wrong_moves,        helped,
                         solved,          hand->source, hand->rating_change};
}

std::optional<Progress::InHand> restored(const std::optional<StoredAttempt>& from) {
    if (!from) return std::nullopt;
    Attempt attempt{stored_puzzle(from->puzzle), {}, from->wrong_moves, from->helped, from->solved};
    for (const Point point : from->played) {
        if (!attempt.position().is_legal(point)) json::reject("played", "has an illegal move");
        attempt.played.push_back(point);
    }
    return Progress::InHand{std::move(attempt), from->source, from->rating_change};
}

}  // namespace

std::string to_json(const Progress& progress) {
    StoredProgress kept{progress.rating, progress.rated, progress.solved, stored(progress.current),
                        stored(progress.waiting)};
    if (progress.daily_solved) kept.daily_solved = number_of(*progress.daily_solved);
    kept.seen = progress.seen;
    for (const auto& [puzzle, due, streak, own] : progress.repeats)
        kept.repeats.push_back({to_text(puzzle), number_of(due), streak, own});
    return json::text_of(kept);
}

Progress progress_from_json(std::string_view text) {
    auto kept = json::from_text<StoredProgress>(text);
    if (kept.rated < 0 || kept.solved < 0 || kept.rating < 0)
        json::reject("rating", "and the counts may not be negative");
    Progress progress{kept.rating, kept.rated, kept.solved, restored(kept.current),
                      restored(kept.waiting)};
    if (kept.daily_solved) progress.daily_solved = Day(Day::duration(*kept.daily_solved));
    progress.seen = std::move(kept.seen);
    for (const auto& [puzzle, due, streak, own] : kept.repeats) {
        if (streak < 0) json::reject("streak", "may not be negative");
        progress.repeats.push_back({stored_puzzle(puzzle), Day(Day::duration(due)), streak, own});
    }
    return progress;
}

}  // namespace puzzles
}  // namespace gomoku
