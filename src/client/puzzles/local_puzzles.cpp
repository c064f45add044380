#include "local_puzzles.hpp"

#include <utility>

#include "gomoku/i18n/translate.hpp"

namespace gomoku::client {

std::optional<PuzzleSource::Answer> LocalPuzzles::poll() {
    if (std::exchange(has_new_puzzle_, false)) return NewPuzzle{};
    std::optional<Answer> answer = worker_ ? worker_->take() : std::nullopt;
    if (!answer) return std::nullopt;
    worker_.reset();
    if (const auto* ruling = std::get_if<puzzles::Ruling>(&*answer)) {
        on_ruling(move_, *ruling);
        return answer;
    }
    const auto& hint = std::get<puzzles::Hint>(*answer);
    if (!wants_solution_) {
        on_hint();
        return answer;
    }
    if (hint.line.empty())
        return Unanswered{tr("The solver could not settle it within its limit.")};
    on_solution();
    return Solution{hint.line};
}

void LocalPuzzles::submit(Point move) {
    move_ = move;
    ask_checker(move);
}

void LocalPuzzles::ask_hint() {
    wants_solution_ = false;
    ask_checker({});
}

void LocalPuzzles::ask_solution() {
    wants_solution_ = true;
    ask_checker({});
}

void LocalPuzzles::announce_puzzle() {
    worker_.reset();
    has_new_puzzle_ = true;
}

void LocalPuzzles::ask_checker(Move move) {
    worker_.emplace(network_, [&checker = checker_, asked = *attempt(), move](
                                  const auto& report, const std::stop_token& stop) {
        if (!checker) checker = std::make_unique<puzzles::Checker>();
        report(move ? Answer(checker->check(asked, *move, stop))
                    : Answer(checker->hint(asked, stop)));
    });
}

}  // namespace gomoku::client
