#pragma once

#include <map>
#include <string>

#include "gomoku/puzzles/puzzle.hpp"

namespace gomoku::puzzles {

/// Puzzles that are counted together.
struct Kind {
    Rule rule = Rule::freestyle;
    Theme theme = Theme::five;
    /// Long wins have a quota of their own, so that no difficulty goes short.
    bool is_long = false;

    friend auto operator<=>(const Kind&, const Kind&) = default;
};

/// How many more of each kind are wanted.
class Quotas {
public:
    /// Each is this share of what is shipped, rounded up.
    explicit Quotas(int percent);

    bool are_met() const { return left_.empty(); }
    bool wants(const Kind& kind) const { return left_.contains(kind); }
    bool wants(Rule rule) const;
    bool wants(Rule rule, Goal goal) const;
    /// The kind must be wanted.
    void take(const Kind& kind);
    /// Such as `renju trap 12, renju threats (long) 3`.
    std::string text() const;

private:
    std::map<Kind, int> left_;
};

}  // namespace gomoku::puzzles
