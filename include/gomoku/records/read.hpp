#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/records/format.hpp"
#include "gomoku/records/limits.hpp"
#include "gomoku/records/problem.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::records {

struct ReadOptions {
    /// A name that iconv knows, such as `gbk`. If empty, the bytes decide.
    std::string encoding;
    /// The board size for a move string, which does not state one. It must be valid for `Board`.
    int size = 15;
    /// A lower limit bounds the memory that a small file from a stranger can take.
    std::size_t most_marks = limits::marks;
};

struct Reading {
    Format format = Format::sgf;
    /// At least one.
    std::vector<Record> records;
    std::vector<Problem> warnings;
    /// What the text was decoded as, if that was a guess. Tell the user, and let them choose.
    std::string guessed_encoding;
};

/// The content decides the format. These throw `RecordError` if no game can be read.
Reading read_bytes(std::string_view bytes, const ReadOptions& options = {});
Reading read_stream(std::istream& input, const ReadOptions& options = {});
Reading read_file(const std::filesystem::path& file, const ReadOptions& options = {});

/// Any of these may be empty, and any may throw to stop the reading.
struct ReadHandlers {
    std::function<void(Record)> game;
    /// Called after the last game.
    std::function<void(const Problem&)> warning;
    /// Called before the first game, so that it can also explain a failure.
    std::function<void(const std::string&)> guessed_encoding;
    /// Called in place of `game` for one that cannot be read. A warning says why.
    std::function<void()> skipped_game;
};

/// Handlers that add to `reading`, which must outlive them.
ReadHandlers handlers_into(Reading& reading);

/// These hand over each game as it is read, and hold only that and the file's text.
/// They may throw `RecordError` after some games, as when the file turns out to be cut short.
Format stream_games(std::istream& input, const ReadOptions& options, const ReadHandlers& handlers);
Format stream_games(const std::filesystem::path& file, const ReadOptions& options,
                    const ReadHandlers& handlers);

}  // namespace gomoku::records
