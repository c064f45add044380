#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "gomoku/core/colour.hpp"
#include "gomoku/core/opening.hpp"

namespace gomoku {

/// A row in the table of an opening rule. Stones alternate from black, whoever places them.
struct RuleStep {
    StepKind kind = StepKind::stone;
    /// Whoever holds this colour by then takes the step. The opener begins as Black.
    Colour by = Colour::black;
    std::optional<Zone> zone;
    /// The most that may be declared; or how many are proposed, where 0 means as declared.
    int count = 0;
    /// A choice's option besides the two colours, and the steps that then replace the rest.
    std::optional<Option> third_option;
    const RuleStep* branch_start = nullptr;
    std::size_t branch_length = 0;

    std::span<const RuleStep> branch() const { return {branch_start, branch_length}; }
    bool places_stone() const { return kind == StepKind::stone || kind == StepKind::selection; }
    /// Empty unless it is a choice.
    std::vector<Option> options() const;
};

std::span<const RuleStep> steps_of(Opening opening);

/// Null if none is of that kind. Branches are not searched.
const RuleStep* find_step(std::span<const RuleStep> steps, StepKind kind);

}  // namespace gomoku
