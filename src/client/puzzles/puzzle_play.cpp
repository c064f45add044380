#include "puzzle_play.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/core/overloaded.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/present/cause_text.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/present/puzzle_text.hpp"

namespace gomoku::client {
namespace {

constexpr Millis reply_pause{450};
/// Long enough to see how a refutation ends.
constexpr Millis take_back_pause{2200};

}  // namespace

bool PuzzlePlay::poll(Instant now) {
    const auto answer = source_.poll();
    if (answer) take(*answer);
    return advance(now) || answer.has_value();
}

void PuzzlePlay::play(Point point) {
    if (phase_ != Phase::solving) return take_back();
    const review::Position position = attempt_.position();
    if (!position.is_legal(point)) {
        puzzles::Ruling refused;
        if (position.board.is_free(point)) refused.foul = position.foul(point);
        return say(present::ruling_text(attempt_, refused), refused.outcome);
    }
    say("");
    line_ = {point};
    shown_ = 1;
    phase_ = Phase::waiting;
    source_.submit(point);
}

void PuzzlePlay::take_back() {
    if (phase_ != Phase::refuting) return;
    const std::string move =
        present::move_text(line_.front(), attempt_.puzzle.position.board.size());
    resume_solving();
    message_ =
        present::sentences({message_, tr("Your move at {} is taken back. Try again.", move)});
    if (!hint_ && source_.volunteers_hint()) hint();
}

void PuzzlePlay::hint() {
    if (!may_hint()) return;
    shows_move_ = hint_.has_value();
    if (shows_move_) return;
    phase_ = Phase::waiting;
    source_.ask_hint();
}

void PuzzlePlay::show_solution() {
    if (!source_.offers_solution()) return;
    if (phase_ == Phase::refuting) resume_solving();
    if (phase_ != Phase::solving) return;
    phase_ = Phase::waiting;
    source_.ask_solution();
}

void PuzzlePlay::step(int plies) {
    if (phase_ != Phase::refuting && phase_ != Phase::over) return;
    autoplay_.stop();
    shown_ = std::clamp(shown_ + plies, 0, static_cast<int>(line_.size()));
}

std::span<const Point> PuzzlePlay::hinted_stones() const {
    if (!hint_ || phase_ != Phase::solving) return {};
    return hint_->stones;
}

Move PuzzlePlay::hinted_move() const {
    if (!hint_ || !shows_move_ || phase_ != Phase::solving || hint_->line.empty()) return {};
    return hint_->line.front();
}

std::string PuzzlePlay::hint_message() const {
    if (!hint_ || phase_ != Phase::solving) return "";
    return shows_move_ ? present::hint_text(attempt_, *hint_) : present::hint_text(attempt_);
}

void PuzzlePlay::restart() {
    hint_.reset();
    say("");
    resume_solving();
}

void PuzzlePlay::resume_solving() {
    const puzzles::Attempt* latest = source_.attempt();
    attempt_ = latest ? *latest : puzzles::Attempt{};
    phase_ = attempt_.solved ? Phase::over : Phase::solving;
    if (!latest) phase_ = Phase::empty;
    line_.clear();
    shown_ = 0;
    autoplay_.stop();
    punishment_.reset();
    shows_move_ = shows_move_ && hint_;
}

void PuzzlePlay::take(const PuzzleSource::Answer& answer) {
    std::visit(Overloaded{[this](const PuzzleSource::NewPuzzle&) { restart(); },
                          [this](const puzzles::Ruling& ruling) { take_ruling(ruling); },
                          [this](const puzzles::Hint& hint) {
                              resume_solving();
                              hint_ = hint;
                          },
                          [this](const PuzzleSource::Solution& solution) {
                              say(tr("This is a solution."));
                              play_out(Phase::over, solution.line);
                          },
                          [this](const PuzzleSource::Unanswered& unanswered) {
                              resume_solving();
                              say(unanswered.why, puzzles::Outcome::unproved);
                          }},
               answer);
}

void PuzzlePlay::take_ruling(const puzzles::Ruling& ruling) {
    say(source_.ruling_text(attempt_, ruling), ruling.outcome);
    switch (ruling.outcome) {
        case puzzles::Outcome::right: hint_.reset(); return play_out(Phase::replying, {});
        case puzzles::Outcome::solved: return play_out(Phase::over, ruling.line);
        case puzzles::Outcome::wrong:
            punishment_ = ruling.punishment;
            return play_out(Phase::refuting, ruling.line);
        case puzzles::Outcome::illegal:
        case puzzles::Outcome::unproved: return resume_solving();
    }
}

void PuzzlePlay::play_out(Phase phase, std::span<const Point> more) {
    phase_ = phase;
    line_.insert(line_.end(), more.begin(), more.end());
    shown_ = std::min(1, static_cast<int>(line_.size()));
    autoplay_.start();
}

void PuzzlePlay::say(std::string message, std::optional<puzzles::Outcome> outcome) {
    message_ = std::move(message);
    outcome_ = outcome;
}

bool PuzzlePlay::advance(Instant now) {
    if (shown_ < std::ssize(line_)) {
        if (!autoplay_.is_due(now)) return false;
        ++shown_;
    } else if (phase_ == Phase::replying && autoplay_.is_due(now, reply_pause)) {
        resume_solving();
    } else if (phase_ == Phase::refuting && autoplay_.is_due(now, take_back_pause)) {
        take_back();
    } else {
        return false;
    }
    return true;
}

}  // namespace gomoku::client
