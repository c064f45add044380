#pragma once

// What `gomoku analyse` and `solve` print: tables for people, and JSON for programs. A record has
// its rule.

#include <span>
#include <string>

#include "gomoku/engine/solver.hpp"
#include "gomoku/records/record.hpp"
#include "gomoku/review/review.hpp"

namespace gomoku {

std::string review_table(const records::Record& record, const review::Review& review);
std::string review_json(const records::Record& record, const review::Review& review);

/// For the best moves at the record's root.
std::string position_table(const records::Record& record, std::span<const engine::Analysis> best);
std::string position_json(const records::Record& record, std::span<const engine::Analysis> best);

std::string solver_json(const engine::Solution& solution);
std::string solver_json(const engine::Defences& defences);
std::string error_json(const std::string& text);

}  // namespace gomoku
