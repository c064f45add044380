#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/records/format.hpp"
#include "gomoku/records/problem.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// UTF-8 that ends with a line end. Only SGF keeps variations and notes.
/// Throws `RecordError` if the format cannot hold the main line as it was played.
std::string write(std::span<const Record> records, Format format);
std::string write(const Record& record, Format format);

/// A warning, if a .psq file or a move string would leave out something that the records have.
std::optional<Problem> left_out(std::span<const Record> records, Format format);

/// Takes the output, a piece at a time.
using Sink = std::function<void(std::string_view)>;

/// Writes the same text as `write`, a game at a time. After a `RecordError` the output is unusable.
class Writer {
public:
    Writer(Format format, Sink sink);

    void add(const Record& record);
    void finish();

private:
    void add_move_string(const Record& record);
    void write_held_lines();

    Format format_;
    Sink sink_;
    std::size_t games_ = 0;
    /// Move strings share one board size, and the first ones decide what must stand between them.
    int size_ = 0;
    std::vector<std::string> held_lines_;
    std::optional<std::string_view> separator_;
};

}  // namespace gomoku::records
