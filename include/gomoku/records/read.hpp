#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/records/format.hpp"
#include "gomoku/records/problem.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::records {

struct ReadOptions {
    /// A name that iconv knows, such as `gbk`. If empty, the bytes decide.
    std::string encoding;
    /// The board size for a move string, which does not state one. It must be valid for `Board`.
    int size = 15;
};

struct Reading {
    Format format = Format::sgf;
    /// At least one.
    std::vector<Record> records;
    std::vector<Problem> warnings;
};

/// The content decides the format. These throw `RecordError` if no game can be read.
Reading read_bytes(std::string_view bytes, const ReadOptions& options = {});
Reading read_stream(std::istream& input, const ReadOptions& options = {});
Reading read_file(const std::filesystem::path& file, const ReadOptions& options = {});

}  // namespace gomoku::records
