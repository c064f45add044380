#include "gomoku/core/opening_rules.hpp"

#include <algorithm>
#include <array>

namespace gomoku {
namespace {
namespace table {

using enum Colour;

constexpr Zone centre{1};

constexpr Zone within(int side) {
    return {side};
}

constexpr Zone outside(int side) {
    return {side, true};
}

constexpr RuleStep stone(Colour by, std::optional<Zone> zone = {}) {
    return {StepKind::stone, by, zone};
}

constexpr RuleStep choose(Colour by) {
    return {StepKind::choice, by};
}

constexpr RuleStep choose_or(Colour by, Option option, std::span<const RuleStep> branch) {
    return {StepKind::choice, by, {}, 0, option, branch.data(), branch.size()};
}

constexpr RuleStep declare(Colour by, int most) {
    return {StepKind::number, by, {}, most};
}

constexpr RuleStep propose(int count) {
    return {StepKind::proposals, black, {}, count};
}

constexpr int as_declared = 0;
constexpr RuleStep keep_one{StepKind::selection, white};

// clang-format off
constexpr std::array pro{stone(black, centre), stone(white), stone(black, outside(5))};
constexpr std::array long_pro{stone(black, centre), stone(white), stone(black, outside(7))};
constexpr std::array swap_first{stone(black), choose(white)};
constexpr std::array swap{stone(black), stone(black), stone(black), choose(white)};

constexpr std::array two_more{stone(white), stone(white), choose(black)};
constexpr std::array swap2{
    stone(black), stone(black), stone(black), choose_or(white, Option::place_two, two_more)};

constexpr std::array rif{
    stone(black, centre), stone(black, within(3)), stone(black, within(5)), choose(white),
    stone(white), propose(2), keep_one};

constexpr std::array yamaguchi{
    stone(black, centre), stone(black, within(3)), stone(black, within(5)),
    declare(black, max_proposals), choose(white),
    stone(white), propose(as_declared), keep_one};

constexpr std::array soosyrv8{
    stone(black, centre), stone(black, within(3)), stone(black, within(5)), choose(white),
    stone(white), declare(white, 8), choose(black),
    propose(as_declared), keep_one};

constexpr std::array ten_offers{propose(10), keep_one};
constexpr std::array taraguchi10{
    stone(black, centre), choose(white),
    stone(white, within(3)), choose(black),
    stone(black, within(5)), choose(white),
    stone(white, within(7)), choose_or(black, Option::offer_ten, ten_offers),
    stone(black, within(9)), choose(white)};
// clang-format on

}  // namespace table
}  // namespace

std::vector<Option> RuleStep::options() const {
    if (kind != StepKind::choice) return {};
    std::vector options{Option::black, Option::white};
    if (third_option) options.push_back(*third_option);
    return options;
}

std::span<const RuleStep> steps_of(Opening opening) {
    switch (opening) {
        case Opening::swap2: return table::swap2;
        case Opening::pro: return table::pro;
        case Opening::long_pro: return table::long_pro;
        case Opening::swap: return table::swap;
        case Opening::swap_first: return table::swap_first;
        case Opening::rif: return table::rif;
        case Opening::yamaguchi: return table::yamaguchi;
        case Opening::soosyrv8: return table::soosyrv8;
        case Opening::taraguchi10: return table::taraguchi10;
        case Opening::none: break;
    }
    return {};
}

const RuleStep* find_step(std::span<const RuleStep> steps, StepKind kind) {
    const auto found = std::ranges::find(steps, kind, &RuleStep::kind);
    return found == steps.end() ? nullptr : &*found;
}

}  // namespace gomoku
