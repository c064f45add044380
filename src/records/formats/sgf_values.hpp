#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "gomoku/records/record.hpp"

/// How SGF spells things, in both directions.
namespace gomoku::records::sgf {

/// Property names, in the order of `Colour`. SGF has no third player, so red's are our own.
inline constexpr std::array<std::string_view, 3> move_names{"B", "W", "R"};
inline constexpr std::array<std::string_view, 3> setup_names{"AB", "AW", "ARED"};
inline constexpr std::array<std::string_view, 3> player_names{"PB", "PW", "PR"};
/// In the order of `Shape`, and of `Annotation`.
inline constexpr std::array<std::string_view, 5> mark_names{"LB", "CR", "SQ", "TR", "MA"};
inline constexpr std::array<std::string_view, 4> annotation_names{"BM", "DO", "IT", "TE"};

/// Our own too: what was decided after a move, under an opening rule.
inline constexpr std::string_view decisions_name = "OPEN";

/// The value that has this name in one of the tables above.
template <class E, std::size_t Count>
std::optional<E> look_up(const std::array<std::string_view, Count>& names, std::string_view name) {
    for (std::size_t i = 0; i < Count; ++i) {
        if (names[i] == name) return static_cast<E>(i);
    }
    return std::nullopt;
}

std::string unescaped(std::string_view value);
std::string escaped(std::string_view text);
/// For one half of a value such as a label's `point:text`, where a colon is escaped too.
std::string escaped_half(std::string_view text);
/// A value as written, with any bare `]` escaped. Other escapes stay, since `\:` differs from `:`.
std::string escaped_brackets(std::string_view value);

/// The point need not be on the board.
std::optional<Point> point_from(std::string_view value, int size);
std::string point_text(Point point);

/// Whether a property that neither SGF nor we define has only points on the board for values.
bool may_hold_stones(std::string_view name, std::string_view values, int size);

/// An option's name, a declared number, or proposed points with spaces between them.
std::optional<OpeningDecision> decision_from(std::string_view value, int size);
std::string decision_text(const OpeningDecision& decision);

std::optional<Result> result_from(std::string_view text);
std::string result_text(const Result& result);

}  // namespace gomoku::records::sgf
