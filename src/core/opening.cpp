#include "gomoku/core/opening.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "gomoku/core/opening_state.hpp"

namespace gomoku {
namespace {

constexpr int smallest_centred_board = 9;
constexpr std::size_t every_stone = std::numeric_limits<std::size_t>::max();

/// Returns false if the step needs a stone or a choice more than are given.
bool take_step(OpeningState& state, std::size_t stones, std::span<const Option> choices) {
    const StepKind kind = state.steps_left().front().kind;
    if (kind == StepKind::choice) {
        if (state.choices().size() >= choices.size()) return false;
        state.record(choices[state.choices().size()]);
    } else if (kind == StepKind::number) {
        state.record(Declaration{});
    } else if (kind == StepKind::proposals) {
        state.record(Proposal{});
    } else {
        if (state.stones() >= stones) return false;
        state.record(Move());
    }
    return true;
}

OpeningState state_after(Opening opening, std::size_t stones, std::span<const Option> choices) {
    OpeningState state(opening);
    for (bool more = true; more && !state.is_over();) more = take_step(state, stones, choices);
    return state;
}

}  // namespace

bool fits_board(Opening opening, int size) {
    const auto has_zone = [](const RuleStep& step) { return step.zone.has_value(); };
    return std::ranges::none_of(steps_of(opening), has_zone) ||
           (size % 2 == 1 && size >= smallest_centred_board);
}

bool Zone::contains(Point point, int board_size) const {
    const int centre = board_size / 2;
    return (std::max(std::abs(point.x - centre), std::abs(point.y - centre)) > side / 2) == outside;
}

std::vector<std::size_t> constrained_plies(Opening opening, std::span<const Option> choices) {
    std::vector<std::size_t> plies;
    for (OpeningState state(opening); !state.is_over();) {
        const RuleStep& step = state.steps_left().front();
        if (step.places_stone() &&
            (!state.colours_settled() || step.zone || step.kind == StepKind::selection))
            plies.push_back(state.stones());
        if (!take_step(state, every_stone, choices)) state.record(Option::black);
    }
    return plies;
}

std::optional<OpeningStep> opening_step(Opening opening, std::size_t stones,
                                        std::span<const Option> choices) {
    const OpeningState state = state_after(opening, stones, choices);
    if (state.is_over()) return std::nullopt;
    const RuleStep& step = state.steps_left().front();
    return OpeningStep{state.holder_of(step.by), step.options()};
}

bool colours_swapped(Opening opening, std::span<const Option> choices) {
    return state_after(opening, every_stone, choices).holder_of(Colour::black) == 1;
}

}  // namespace gomoku
