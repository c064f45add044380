#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "client/storage/puzzle_store.hpp"
#include "local_puzzles.hpp"

namespace gomoku::client {

/// What a trainer begins with. After that it goes on to due and rated puzzles.
enum class FirstPuzzle : std::uint8_t { resumed, daily };

/// The shipped puzzles and the player's own, with every answer stored at once.
class PuzzleTrainer final : public LocalPuzzles {
public:
    PuzzleTrainer(Network& network, PuzzleStore& store, FirstPuzzle first, puzzles::Filter filter,
                  std::uint64_t seed, std::function<puzzles::Day()> today = local_day);

    const std::optional<puzzles::Progress::InHand>& hand() const { return hand_; }
    const puzzles::Filter& filter() const { return filter_; }
    /// The puzzle in hand stays if it suits. A theme that the rule lacks is dropped.
    void set_filter(puzzles::Filter filter);

    const puzzles::Attempt* attempt() const override { return hand_ ? &hand_->attempt : nullptr; }
    void next() override;

private:
    void on_ruling(Point move, const puzzles::Ruling& ruling) override;
    void on_hint() override;
    void on_solution() override;

    /// Edits the stored progress, with our puzzle in hand whatever another window has put there.
    void change(const std::function<void(puzzles::Progress&)>& edit);

    PuzzleStore& store_;
    puzzles::Filter filter_;
    std::uint64_t seed_;
    std::function<puzzles::Day()> today_;
    std::optional<puzzles::Progress::InHand> hand_;
};

}  // namespace gomoku::client
