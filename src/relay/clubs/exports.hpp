#pragma once

// A club's files. Each is written from a copy, on the archive's thread for long reads.

#include <functional>
#include <string>
#include <variant>

#include "gomoku/relay/lobby.hpp"

#include "access.hpp"

namespace gomoku {

using ExportDone = std::function<void(std::variant<std::string, Refusal>)>;

void export_results(Archive& archive, const Access& access, ResultsFormat format, ExportDone done);
/// As CSV.
void export_homework(Archive& archive, const Access& access, int id, ExportDone done);

}  // namespace gomoku
