#pragma once

// What opening rules and openings are called, in the current language.

#include <string>

#include "gomoku/core/named_opening.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::present {

/// Such as `Taraguchi-10`.
std::string label(Opening opening);
/// How the rule goes, in a line.
std::string meaning(Opening opening);

/// Such as `D4 Kagetsu`.
std::string label(NamedOpening opening);
/// That of the moves which lead to the node. Empty if they begin with none.
std::string opening_name(const records::Record& record, records::NodeId node);

/// What was decided after the node's move, such as `Swap · Proposed: g9 i7`. Empty if nothing was.
std::string decisions_text(const records::Record& record, records::NodeId node);

}  // namespace gomoku::present
