#include "record_sides.hpp"

#include <algorithm>

#include "gomoku/i18n/language_scope.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/review/position.hpp"

namespace gomoku::client {
namespace {

std::optional<int> level_named(const std::string& name) {
    for (const Language language : all_of<Language>()) {
        const LanguageScope scope(language);
        for (int level = 1; level <= max_level; ++level) {
            if (name == tr("Computer, level {}", level)) return level;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<int> computer_level_in(const records::Record& record) {
    for (const std::string& name : record.players) {
        if (const auto level = level_named(name)) return level;
    }
    return std::nullopt;
}

std::optional<Colour> colour_named(const records::Record& record, const std::string& name) {
    if (name.empty() || std::ranges::count(record.players, name) != 1) return std::nullopt;
    return static_cast<Colour>(std::ranges::find(record.players, name) - record.players.begin());
}

std::optional<Colour> own_colour_in_kept(const records::Record& record, GameOutcome outcome) {
    if (record.players.size() != 2) return std::nullopt;
    if (const auto winner = record.result ? record.result->winner : std::nullopt) {
        if (outcome == GameOutcome::won) return winner;
        if (outcome == GameOutcome::lost) return review::opponent_of(*winner);
    }
    const bool black_is_computer = level_named(record.players.front()).has_value();
    if (black_is_computer == level_named(record.players.back()).has_value()) return std::nullopt;
    return black_is_computer ? Colour::white : Colour::black;
}

}  // namespace gomoku::client
