#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/core/opening.hpp"
#include "gomoku/core/rule.hpp"

namespace gomoku::records {

struct NamedRules {
    std::optional<Rule> rule;
    Opening opening = Opening::none;

    friend bool operator==(const NamedRules&, const NamedRules&) = default;
};

/// What free text such as `Soosyrv-8`, `standard swap2` or Gomocup's `4` says about the rules.
NamedRules rules_named(std::string_view text);
/// Our own spelling, which is empty if there is nothing to say.
std::string rules_text(const NamedRules& rules);

}  // namespace gomoku::records
