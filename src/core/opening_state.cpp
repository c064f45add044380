#include "gomoku/core/opening_state.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {

OpeningAsk OpeningState::ask() const {
    const RuleStep& step = steps_.front();
    OpeningAsk ask{step.kind, step.zone, proposals_due()};
    const auto is_stone = [](const RuleStep& other) { return other.kind == StepKind::stone; };
    if (const auto next = std::ranges::find_if_not(steps_.subspan(1), is_stone);
        next != steps_.end()) {
        ask.then = next->kind;
    }
    if (step.kind == StepKind::stone) {
        const auto ends_run = [&](const RuleStep& other) {
            return !is_stone(other) || other.by != step.by;
        };
        ask.count = static_cast<int>(std::ranges::find_if(steps_, ends_run) - steps_.begin());
    } else if (step.kind == StepKind::number) {
        ask.count = step.count;
    } else if (step.kind == StepKind::selection) {
        ask.proposals =
            std::get<Proposal>(std::get<OpeningDecision>(history_.back().action)).points;
        ask.count = static_cast<int>(ask.proposals.size());
    }
    return ask;
}

std::size_t OpeningState::holder_of(Colour colour) const {
    const auto place = static_cast<std::size_t>(colour);
    return swapped_ ? 1 - place : place;
}

int OpeningState::proposals_due() const {
    const RuleStep* step = find_step(steps_, StepKind::proposals);
    if (!step) return 0;
    return step->count > 0 ? step->count : declared_;
}

std::size_t OpeningState::last_decision_ply() const {
    const auto last = std::find_if(history_.rbegin(), history_.rend(), [](const Entry& entry) {
        return std::holds_alternative<OpeningDecision>(entry.action);
    });
    return last == history_.rend() ? 0 : last->ply;
}

void OpeningState::record(const GameAction& action) {
    const RuleStep& step = steps_.front();
    history_.push_back({stones_, holder_of(step.by), action});
    steps_ = steps_.subspan(1);

    const auto* decision = std::get_if<OpeningDecision>(&action);
    if (!decision) {
        ++stones_;
    } else if (const auto* declaration = std::get_if<Declaration>(decision)) {
        declared_ = declaration->count;
    } else if (const auto* option = std::get_if<Option>(decision)) {
        choices_.push_back(*option);
        if (*option == step.third_option) {
            steps_ = step.branch();
        } else if ((*option == Option::black) != (step.by == Colour::black)) {
            swapped_ = !swapped_;
        }
    }
}

void OpeningState::take_back_to(std::size_t ply) {
    if (ply >= stones_) return;
    std::vector<Entry> kept = std::move(history_);
    kept.resize(kept.size() - (stones_ - ply));
    *this = OpeningState(opening_);
    for (const Entry& entry : kept) record(entry.action);
}

}  // namespace gomoku
