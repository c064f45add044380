#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/puzzles/progress.hpp"

namespace gomoku::client {

std::chrono::minutes local_utc_offset();
/// Today, in the local calendar.
puzzles::Day local_day();

/// The player's progress in puzzles, in a file that several windows may share.
class PuzzleStore {
public:
    explicit PuzzleStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// As of the last `change` or `reload`.
    const puzzles::Progress& progress() const { return progress_; }

    /// Edits what the file holds now, under a lock. If the file cannot be read or written, the edit
    /// is still made in memory. A damaged file is set aside as `FILE.damaged`.
    void change(const std::function<void(puzzles::Progress&)>& edit);
    void reload();

    /// What the player should be told, once.
    std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }

private:
    std::filesystem::path file() const { return folder_ / "progress.json"; }
    void read();

    std::filesystem::path folder_;
    puzzles::Progress progress_;
    /// The file as we last read or wrote it.
    std::string text_;
    std::optional<std::string> notice_;
    bool has_warned_ = false;
};

}  // namespace gomoku::client
