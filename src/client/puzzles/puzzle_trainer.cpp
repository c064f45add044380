#include "puzzle_trainer.hpp"

#include <utility>

namespace gomoku::client {

using puzzles::Progress;

PuzzleTrainer::PuzzleTrainer(Network& network, PuzzleStore& store, FirstPuzzle first,
                             puzzles::Filter filter, std::uint64_t seed,
                             std::function<puzzles::Day()> today)
    : LocalPuzzles(network), store_(store), filter_(filter), seed_(seed), today_(std::move(today)) {
    change([&](Progress& progress) {
        if (first == FirstPuzzle::daily) return progress.begin_daily(today_());
        progress.resume(filter_, today_(), seed_++);
    });
}

void PuzzleTrainer::set_filter(puzzles::Filter filter) {
    if (shipped_where(filter).empty()) filter.theme.reset();
    if (std::exchange(filter_, filter) == filter) return;
    change([&](Progress& progress) { progress.resume(filter_, today_(), seed_++); });
    announce_puzzle();
}

void PuzzleTrainer::next() {
    change([&](Progress& progress) { progress.next(filter_, today_(), seed_++); });
    announce_puzzle();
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
