#pragma once

#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// Adds what a game's `swap` and `alt` attributes say to its main line. The database has noise in
/// both, so each counts only if it fits the record's opening rule.
void add_rif_decisions(Record& record, std::string_view swap, std::string_view alt);

}  // namespace gomoku::records
