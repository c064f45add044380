#include "gomoku/puzzles/progress.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <set>
#include <utility>

#include "engine/board/random.hpp"

namespace gomoku::puzzles {
namespace {

/// A failed puzzle comes back after the first of these, and after each clean solution the next.
constexpr std::array repeat_days{1, 3, 7};
/// A player aims at puzzles that they solve about two times in three.
constexpr int below_rating = 120;
constexpr std::size_t choice_of_nearest = 40;
constexpr int least_rating = 300;

/// Elo. Everyone starts low, so a large factor at first lets a strong player climb quickly, but is
/// not used against a beginner.
int rating_change(const Progress& progress, int puzzle_rating, bool solved) {
    const double expected = 1 / (1 + std::pow(10.0, (puzzle_rating - progress.rating) / 400.0));
    const double factor = std::clamp(1600.0 / (progress.rated + 5), 32.0, solved ? 320.0 : 64.0);
    const int change = static_cast<int>(std::lround(factor * ((solved ? 1 : 0) - expected)));
    return std::max(change, least_rating - progress.rating);
}

void note_seen(Progress& progress, const Puzzle& puzzle) {
    const std::string id = puzzle.id();
    std::erase(progress.seen, id);
    progress.seen.push_back(id);
    if (progress.seen.size() > Progress::most_seen) progress.seen.erase(progress.seen.begin());
}

auto find_repeat(Progress& progress, const Puzzle& puzzle) {
    return std::ranges::find(progress.repeats, puzzle.position,
                             [](const Progress::Repeat& repeat) { return repeat.puzzle.position; });
}

void add_repeat(Progress& progress, const Progress::Repeat& repeat) {
    progress.repeats.push_back(repeat);
    if (progress.repeats.size() > Progress::most_repeats)
        progress.repeats.erase(progress.repeats.begin());
}

void schedule(Progress& progress, const Puzzle& puzzle, bool clean, Day today) {
    const auto known = find_repeat(progress, puzzle);
    const Day soon = today + std::chrono::days(repeat_days.front());
    if (known == progress.repeats.end()) {
        if (!clean) add_repeat(progress, {puzzle, soon});
    } else if (!clean) {
        *known = {puzzle, soon};
    } else if (known->own || ++known->streak >= std::ssize(repeat_days)) {
        progress.repeats.erase(known);
    } else {
        known->due = today + std::chrono::days(repeat_days[known->streak]);
    }
}

enum class Result : std::uint8_t { solved, helped, failed };

void count_once(Progress& progress, Result result, Day today) {
    Progress::InHand& hand = progress.current.value();
    if (hand.rating_change) return;
    const Puzzle& puzzle = hand.attempt.puzzle;
    hand.rating_change = 0;
    if (hand.source == Source::rated && result != Result::helped) {
        hand.rating_change = rating_change(progress, puzzle.rating, result == Result::solved);
        progress.rating += *hand.rating_change;
        ++progress.rated;
    }
    schedule(progress, puzzle, result == Result::solved, today);
}

/// The unseen puzzles nearest the rating, or once all were seen, those seen longest ago.
const Puzzle* pick_new(const Progress& progress, const Filter& filter, std::uint64_t seed) {
    std::vector<const Puzzle*> choice = shipped_where(filter);
    if (choice.empty()) return nullptr;
    std::set<const Puzzle*> seen;
    for (const std::string& id : progress.seen) seen.insert(find_shipped(id));
    if (std::ranges::all_of(choice, [&](const Puzzle* puzzle) { return seen.contains(puzzle); })) {
        for (const std::string& id : progress.seen) {
            const Puzzle* puzzle = find_shipped(id);
            if (puzzle != nullptr && filter.admits(*puzzle)) return puzzle;
        }
    }
    std::erase_if(choice, [&](const Puzzle* puzzle) { return seen.contains(puzzle); });
    std::ranges::stable_sort(choice, {}, [&](const Puzzle* puzzle) {
        return std::abs(puzzle->rating - (progress.rating - below_rating));
    });
    return choice[engine::mix64(seed) % std::min(choice.size(), choice_of_nearest)];
}

bool is_unfinished(const std::optional<Progress::InHand>& hand) {
    return hand && !hand->attempt.solved;
}

/// A player's own puzzles are in whatever rule they played.
bool suits(const Progress::InHand& hand, const Filter& filter) {
    const Puzzle& puzzle = hand.attempt.puzzle;
    return hand.source == Source::rated ? filter.admits(puzzle)
                                        : Filter{.theme = filter.theme}.admits(puzzle);
}

/// One from the player's games if `own`, and otherwise one that was failed. Never the one in hand.
std::optional<Progress::InHand> due_puzzle(const Progress& progress, bool own, const Filter& filter,
                                           Day today) {
    for (const Progress::Repeat& repeat : progress.repeats) {
        const Progress::InHand hand{{repeat.puzzle}, own ? Source::own : Source::repeat};
        const bool is_in_hand =
            is_unfinished(progress.current) && progress.current->attempt.puzzle == repeat.puzzle;
        if (repeat.own == own && repeat.due <= today && !is_in_hand && suits(hand, filter))
            return hand;
    }
    return std::nullopt;
}

std::optional<Progress::InHand> choose(const Progress& progress, const Filter& filter, Day today,
                                       std::uint64_t seed) {
    if (auto own = due_puzzle(progress, true, filter, today)) return own;
    if (progress.waiting && suits(*progress.waiting, filter)) return progress.waiting;
    if (auto failed = due_puzzle(progress, false, filter, today)) return failed;
    const Puzzle* puzzle = pick_new(progress, filter, seed);
    if (puzzle == nullptr) return std::nullopt;
    return Progress::InHand{{*puzzle}, Source::rated};
}

}  // namespace

void Progress::resume(const Filter& filter, Day today, std::uint64_t seed) {
    if (current && current->source == Source::daily) current = std::exchange(waiting, {});
    if (is_unfinished(current) && suits(*current, filter)) {
        if (current->source == Source::own || !due_puzzle(*this, true, filter, today)) return;
        waiting = std::exchange(current, {});
    }
    next(filter, today, seed);
}

bool Progress::next(const Filter& filter, Day today, std::uint64_t seed) {
    const auto chosen = choose(*this, filter, today, seed);
    if (!chosen) return false;
    // One that is skipped comes back tomorrow.
    if (is_unfinished(current)) {
        const auto skipped = find_repeat(*this, current->attempt.puzzle);
        if (skipped != repeats.end())
            skipped->due = std::max(skipped->due, today + Day::duration(1));
    }
    note_seen(*this, chosen->attempt.puzzle);
    current = chosen;
    if (chosen->source != Source::own) waiting.reset();
    return true;
}

void Progress::begin_daily(Day today) {
    const Puzzle& puzzle = puzzle_of_the_day(today);
    const bool is_daily = current && current->source == Source::daily;
    if (is_daily && is_unfinished(current) && current->attempt.puzzle == puzzle) return;
    // One of the player's own stays due, so it need not wait.
    if (!is_daily && is_unfinished(current) && current->source != Source::own) waiting = current;
    note_seen(*this, puzzle);
    current = {{puzzle}, Source::daily};
    // Solving it again changes nothing.
    if (daily_solved == today) current->rating_change = 0;
}

void Progress::apply(Point move, const Ruling& ruling, Day today) {
    InHand& hand = current.value();
    hand.attempt.apply(move, ruling);
    if (ruling.outcome == Outcome::wrong) count_once(*this, Result::failed, today);
    if (ruling.outcome != Outcome::solved) return;
    const bool is_daily = hand.source == Source::daily;
    if (!is_daily || daily_solved != today) ++solved;
    if (is_daily && hand.attempt.puzzle == puzzle_of_the_day(today)) daily_solved = today;
    count_once(*this, Result::solved, today);
}

void Progress::note_help(Day today) {
    current.value().attempt.helped = true;
    count_once(*this, Result::helped, today);
}

void Progress::give_up(Day today) {
    count_once(*this, Result::failed, today);
    current.value().attempt.helped = true;
    current.value().attempt.solved = true;
}

std::size_t Progress::add_own(std::span<const Puzzle> puzzles, Day today) {
    std::size_t added = 0;
    for (const Puzzle& puzzle : puzzles) {
        if (std::ranges::count(seen, puzzle.id()) > 0 ||
            find_repeat(*this, puzzle) != repeats.end())
            continue;
        note_seen(*this, puzzle);
        add_repeat(*this, {puzzle, today, 0, true});
        ++added;
    }
    return added;
}

std::size_t Progress::due_count(Day today) const {
    return std::ranges::count_if(repeats, [&](const Repeat& each) { return each.due <= today; });
}

}  // namespace gomoku::puzzles
