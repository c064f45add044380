#include "quotas.hpp"

#include <algorithm>
#include <array>

namespace gomoku::puzzles {
namespace {

struct Quota {
    Theme theme = Theme::five;
    bool is_long = false;
    int freestyle = 0;
    int renju = 0;
};

/// The rarer themes have about what 15,000 games yield.
constexpr auto shipped_quotas = std::to_array<Quota>({{Theme::five, false, 100, 70},
                                                      {Theme::block_four, false, 100, 80},
                                                      {Theme::open_four, false, 110, 80},
                                                      {Theme::block_three, false, 140, 110},
                                                      {Theme::double_four, false, 30, 10},
                                                      {Theme::four_three, false, 150, 240},
                                                      {Theme::double_three, false, 40, 5},
                                                      {Theme::trap, false, 0, 145},
                                                      {Theme::defence, false, 220, 220},
                                                      {Theme::fours, false, 185, 195},
                                                      {Theme::fours, true, 25, 15},
                                                      {Theme::threats, false, 130, 140},
                                                      {Theme::threats, true, 200, 290}});

}  // namespace

Quotas::Quotas(int percent) {
    for (const auto& [theme, is_long, freestyle, renju] : shipped_quotas) {
        left_[{Rule::freestyle, theme, is_long}] = (freestyle * percent + 99) / 100;
        left_[{Rule::renju, theme, is_long}] = (renju * percent + 99) / 100;
    }
    std::erase_if(left_, [](const auto& quota) { return quota.second == 0; });
}

bool Quotas::wants(Rule rule) const {
    return wants(rule, Goal::win) || wants(rule, Goal::defend);
}

bool Quotas::wants(Rule rule, Goal goal) const {
    return std::ranges::any_of(left_, [&](const auto& quota) {
        return quota.first.rule == rule && goal_of(quota.first.theme) == goal;
    });
}

void Quotas::take(const Kind& kind) {
    if (--left_.at(kind) == 0) left_.erase(kind);
}

std::string Quotas::text() const {
    std::string text;
    for (const auto& [kind, count] : left_) {
        text.append(text.empty() ? "" : ", ").append(name_of(kind.rule)).append(" ");
        text.append(name_of(kind.theme)).append(kind.is_long ? " (long) " : " ");
        text += std::to_string(count);
    }
    return text;
}

}  // namespace gomoku::puzzles
