#pragma once

#include <optional>
#include <span>
#include <string>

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

}  // namespace gomoku::records
