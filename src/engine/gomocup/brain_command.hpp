#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/core/point.hpp"

namespace gomoku::engine {

/// Becomes an ERROR reply.
class BadCommand : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A manager's command, with the further lines that belong to it.
struct BrainCommand {
    /// In capitals.
    std::string verb;
    std::string rest;
    /// Without the DONE that ends them. Nothing if the input ended first.
    std::optional<std::vector<std::string>> body;

    /// These throw `BadCommand`.
    const std::vector<std::string>& lines() const;
    std::vector<Point> points() const;

    bool asks_for_search() const;
};

/// Reads a command whole, even one that the brain does not serve, so that it gets only one reply.
/// Nothing at the end of the input.
std::optional<BrainCommand> read_brain_command(std::istream& input);

/// These throw `BadCommand`.
std::vector<int> expect_numbers(std::string_view text, std::size_t count, const char* example);
Point expect_point(std::string_view text);

}  // namespace gomoku::engine
