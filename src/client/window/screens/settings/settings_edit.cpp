#include "settings_edit.hpp"

#include <algorithm>

#include "gomoku/i18n/translate.hpp"

namespace gomoku::client::window {
namespace {

bool is_for_two(Rule rule) {
    return check(Settings{.rule = rule, .seats = 3}).has_value();
}

/// The first that the opening fits, going from `size` by `step`.
std::optional<int> fitting_size(Opening opening, int size, int step) {
    for (; size >= Board::min_size && size <= Board::max_size; size += step) {
        if (fits_board(opening, size)) return size;
    }
    return std::nullopt;
}

}  // namespace

bool Preset::matches(const Settings& settings) const {
    const Rules rules = settings.rules();
    return rules == Rules{size.value_or(rules.size), rule, opening};
}

void Preset::apply_to(Settings& settings) const {
    set_rule(settings, rule);
    set_opening(settings, opening);
    if (size && size != settings.rules().size) settings.size = size;
}

std::vector<Preset> presets() {
    return {{tr("Simple")},
            {tr("Gomoku championship"), Rule::standard, Opening::swap2, 15},
            {tr("Renju championship"), Rule::renju, Opening::taraguchi10, 15}};
}

std::vector<Opening> openings_for(Rule rule) {
    using enum Opening;
    if (rule == Rule::renju) return {none, taraguchi10, soosyrv8, yamaguchi, rif, swap2};
    return {none, swap2, swap, swap_first, pro, long_pro};
}

void set_rule(Settings& settings, Rule rule) {
    settings.rule = rule;
    if (is_for_two(rule)) set_seats(settings, 2);
    if (std::ranges::count(openings_for(rule), settings.opening) == 0)
        settings.opening = Opening::none;
}

void set_opening(Settings& settings, Opening opening) {
    settings.opening = opening;
    if (opening != Opening::none) set_seats(settings, 2);
    const int size = settings.rules().size;
    if (fits_board(opening, size)) return;
    const auto larger = fitting_size(opening, size, 1);
    settings.size = larger ? larger : fitting_size(opening, size, -1);
}

void set_seats(Settings& settings, int seats) {
    settings.seats = seats;
    settings.computers = std::min(settings.computers, seats - 1);
    if (seats == 2) return;
    settings.opening = Opening::none;
    if (is_for_two(settings.rule)) settings.rule = Rule::freestyle;
}

void set_size(Settings& settings, int size) {
    const int step = size < settings.rules().size ? -1 : 1;
    if (const auto fitting = fitting_size(settings.opening, size, step)) settings.size = fitting;
}

}  // namespace gomoku::client::window
