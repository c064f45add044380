#pragma once

// Changes to a room's settings that keep them valid: whatever was chosen before gives way.

#include <optional>
#include <string>
#include <vector>

#include "gomoku/protocol/settings.hpp"

namespace gomoku::client::window {

struct Preset {
    std::string name;
    Rule rule = Rule::freestyle;
    Opening opening = Opening::none;
    /// Unset leaves the board as it is.
    std::optional<int> size;

    bool matches(const Settings& settings) const;
    void apply_to(Settings& settings) const;
};

std::vector<Preset> presets();
/// Those that suit the rule: none first, and then the most played.
std::vector<Opening> openings_for(Rule rule);

void set_rule(Settings& settings, Rule rule);
void set_opening(Settings& settings, Opening opening);
void set_seats(Settings& settings, int seats);
/// Goes on past the sizes that the opening does not fit.
void set_size(Settings& settings, int size);

}  // namespace gomoku::client::window
