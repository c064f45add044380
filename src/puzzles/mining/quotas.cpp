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

constexpr auto shipped_quotas = std::to_array<Quota>({{Theme::five, false, 90, 60},
                                                      {Theme::block_four, false, 90, 70},
                                                      {Theme::open_four, false, 100, 70},
                                                      {Theme::block_three, false, 110, 90},
                                                      {Theme::double_four, false, 25, 5},
                                                      {Theme::four_three, false, 160, 190},
                                                      {Theme::double_three, false, 110, 25},
                                                      {Theme::trap, false, 0, 130},
                                                      {Theme::defence, false, 210, 200},
                                                      {Theme::fours, false, 170, 170},
                                                      {Theme::fours, true, 45, 50},
                                                      {Theme::threats, false, 270, 250},
                                                      {Theme::threats, true, 190, 170}});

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
