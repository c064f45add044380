#include "puzzle_trainer.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client {

using puzzles::Progress;

PuzzleTrainer::PuzzleTrainer(Network& network, PuzzleStore& store, FirstPuzzle first,
                             puzzles::Filter filter, std::uint64_t seed,
                             std::function<puzzles::Day()> today)
    : LocalPuzzles(network),
      store_(store),
      filter_(filter),
      seed_(seed),
      today_(std::move(today)),
      prefers_own_(first == FirstPuzzle::own) {
    change([&](Progress& progress) {
        if (first == FirstPuzzle::daily) return progress.begin_daily(today_());
        if (!take_own(progress)) progress.resume(filter_, today_(), seed_++);
    });
}

void PuzzleTrainer::set_filter(puzzles::Filter filter) {
    if (shipped_where(filter).empty()) filter.theme.reset();
    if (std::exchange(filter_, filter) == filter) return;
    prefers_own_ = false;
    change([&](Progress& progress) { progress.resume(filter_, today_(), seed_++); });
    announce_puzzle();
}

void PuzzleTrainer::next() {
    change([&](Progress& progress) {
        if (!take_own(progress)) progress.next(filter_, today_(), seed_++);
    });
    announce_puzzle();
}

bool PuzzleTrainer::take_own(Progress& progress) {
    const auto is_wanted = [&](const Progress::Repeat& repeat) {
        return repeat.own && repeat.due <= today_() &&
               !(hand_ && hand_->attempt.puzzle == repeat.puzzle);
    };
    if (!prefers_own_ || std::ranges::none_of(progress.repeats, is_wanted)) return false;
    // `Progress::next` takes the first that is due, unless an interrupted puzzle is waiting.
    std::ranges::stable_partition(progress.repeats, is_wanted);
    auto interrupted = std::exchange(progress.waiting, std::nullopt);
    auto left = hand_ ? std::nullopt : std::exchange(progress.current, std::nullopt);
    if (left && !left->attempt.solved && left->source == puzzles::Source::rated)
        interrupted = std::move(left);
    progress.next({}, today_(), seed_);
    progress.waiting = std::move(interrupted);
    return true;
}

void PuzzleTrainer::on_ruling(Point move, const puzzles::Ruling& ruling) {
    change([&](Progress& progress) { progress.apply(move, ruling, today_()); });
}

void PuzzleTrainer::on_hint() {
    change([&](Progress& progress) { progress.note_help(today_()); });
}

void PuzzleTrainer::on_solution() {
    change([&](Progress& progress) { progress.give_up(today_()); });
}

void PuzzleTrainer::change(const std::function<void(Progress&)>& edit) {
    store_.change([&](Progress& progress) {
        for (auto* stored : {&progress.current, &progress.waiting}) {
            if (!hand_ || !*stored || (*stored)->attempt.puzzle != hand_->attempt.puzzle) continue;
            // A puzzle that is open in two windows is rated once.
            if (!hand_->rating_change) hand_->rating_change = (*stored)->rating_change;
            stored->reset();
        }
        if (hand_) progress.current = hand_;
        edit(progress);
        hand_ = progress.current;
    });
}

}  // namespace gomoku::client
