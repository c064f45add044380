#pragma once

#include <algorithm>
#include <vector>

#include "gomoku/present/puzzle_text.hpp"

#include "local_puzzles.hpp"

namespace gomoku::client {

/// The first lesson. Nothing in it is rated, and after its last step no puzzle is in hand.
class Lesson final : public LocalPuzzles {
public:
    /// A step that the lesson lacks means the first.
    Lesson(Network& network, int step) : LocalPuzzles(network) {
        begin(step < 0 || step >= count() ? 0 : step);
    }

    int index() const { return index_; }
    int count() const { return static_cast<int>(steps_.size()); }
    /// The last one, once the lesson is over.
    const present::LessonStep& step() const { return steps_[std::min(index_, count() - 1)]; }

    const puzzles::Attempt* attempt() const override {
        return index_ < count() ? &attempt_ : nullptr;
    }
    void next() override { begin(std::min(index_ + 1, count())); }
    void previous() { begin(std::max(index_ - 1, 0)); }
    bool volunteers_hint() const override { return attempt_.wrong_moves >= 2; }

private:
    void begin(int index) {
        index_ = index;
        attempt_ = {step().puzzle};
        announce_puzzle();
    }

    void on_ruling(Point move, const puzzles::Ruling& ruling) override {
        attempt_.apply(move, ruling);
    }
    void on_hint() override { attempt_.helped = true; }
    void on_solution() override { attempt_.helped = attempt_.solved = true; }

    std::vector<present::LessonStep> steps_ = present::first_lesson();
    int index_ = 0;
    puzzles::Attempt attempt_;
};

}  // namespace gomoku::client
