#pragma once

#include <functional>
#include <string>
#include <variant>

#include "gomoku/relay/lobby.hpp"

#include "access.hpp"

namespace gomoku {

inline constexpr std::size_t most_exports_at_once = 64;

using ExportDone = std::function<void(std::variant<std::string, Refusal>)>;

/// Writes the tournament, as it stands now, on the archive's thread for long reads.
void export_results(Archive& archive, const Access& access, ResultsFormat format, ExportDone done);

}  // namespace gomoku
