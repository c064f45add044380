#include "gomoku/core/opening.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "gomoku/core/opening_state.hpp"

namespace gomoku {
namespace {

constexpr int smallest_centred_board = 9;
constexpr std::size_t every_stone = std::numeric_limits<std::size_t>::max();

/// Takes steps until one needs a stone or a choice more than are given.
void skip_ahead(OpeningState& state, std::size_t stones, std::span<const Option> choices) {
    while (!state.is_over()) {
        const StepKind kind = state.steps_left().front().kind;
        if (kind == StepKind::choice) {
            if (choices.empty()) return;
            state.record(choices.front());
            choices = choices.subspan(1);
        } else if (kind == StepKind::number) {
            state.record(Declaration{});
        } else if (kind == StepKind::proposals) {
            state.record(Proposal{});
        } else if (state.stones() < stones) {
            state.record(Move());
        } else {
            return;
        }
    }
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

std::size_t opening_length(Opening opening, std::span<const Option> choices) {
    OpeningState state(opening);
    skip_ahead(state, every_stone, choices);
    while (!state.is_over()) skip_ahead(state, every_stone, std::array{Option::black});
    return state.stones();
}

std::optional<OpeningStep> opening_step(Opening opening, std::size_t stones,
                                        std::span<const Option> choices) {
    OpeningState state(opening);
    skip_ahead(state, stones, choices);
    if (state.is_over()) return std::nullopt;
    const RuleStep& step = state.steps_left().front();
    return OpeningStep{state.holder_of(step.by), step.options()};
}

bool colours_swapped(Opening opening, std::span<const Option> choices) {
    OpeningState state(opening);
    skip_ahead(state, every_stone, choices);
    return state.holder_of(Colour::black) == 1;
}

}  // namespace gomoku
