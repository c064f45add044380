#pragma once

// Formatting and parsing for the Gomocup protocol, shared by both of its ends.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/engine/setup.hpp"

namespace gomoku::engine::gomocup {

std::string spell(Point point);
/// Separated by spaces.
std::string spell(const std::vector<Point>& points);

/// Whole numbers between commas and spaces. Nothing if the text holds anything else.
std::optional<std::vector<int>> numbers_in(std::string_view text);

/// The value of `INFO rule`.
int rule_number(Variant variant);
Variant variant_numbered(int rule);

struct Words {
    /// In capitals.
    std::string verb;
    std::string rest;
};

/// Both parts come back printable and trimmed.
Words split(std::string_view line);

}  // namespace gomoku::engine::gomocup
