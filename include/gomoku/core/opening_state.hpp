#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "gomoku/core/opening_rules.hpp"

namespace gomoku {

/// How far an opening has got: its rule's table, folded over the history of actions.
/// Players are 0 for the opener, and 1.
class OpeningState {
public:
    struct Entry {
        /// How many stones came before it.
        std::size_t ply = 0;
        std::size_t player = 0;
        GameAction action;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    explicit OpeningState(Opening opening) : opening_(opening), steps_(steps_of(opening)) {}

    const std::vector<Entry>& history() const { return history_; }
    /// The first is due now.
    std::span<const RuleStep> steps_left() const { return steps_; }
    bool is_over() const { return steps_.empty(); }
    /// It must not be over.
    OpeningAsk ask() const;

    std::size_t stones() const { return stones_; }
    const std::vector<Option>& choices() const { return choices_; }
    /// Black or white, as things stand.
    std::size_t holder_of(Colour colour) const;
    bool colours_settled() const { return !find_step(steps_, StepKind::choice); }
    /// How many fifth moves Black has yet to propose; 0 if none, or until that is settled.
    int proposals_due() const;
    /// The ply of the last decision, or 0.
    std::size_t last_decision_ply() const;

    /// The action must answer the step that is due.
    void record(const GameAction& action);
    /// Lifts stones until so many remain. No decision may have followed them.
    void take_back_to(std::size_t ply);

    friend bool operator==(const OpeningState& a, const OpeningState& b) {
        return a.opening_ == b.opening_ && a.history_ == b.history_;
    }

private:
    Opening opening_;
    std::vector<Entry> history_;
    // The rest follows from those two.
    std::span<const RuleStep> steps_;
    std::vector<Option> choices_;
    std::size_t stones_ = 0;
    int declared_ = 0;
    bool swapped_ = false;
};

}  // namespace gomoku
