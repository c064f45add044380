#include "gomoku/puzzles/puzzle.hpp"

#include <algorithm>
#include <sstream>

#include "gomoku/core/notation.hpp"
#include "gomoku/core/starting_position.hpp"
#include "gomoku/core/symmetry.hpp"

#include "engine/board/random.hpp"

namespace gomoku::puzzles {
namespace {

constexpr std::string_view no_points = "-";

std::uint64_t hash_of(const review::Position& position, const Symmetry& symmetry) {
    const int size = position.board.size();
    std::uint64_t hash = engine::mix64(size * 64 + static_cast<int>(position.rule) * 4 +
                                       static_cast<int>(position.to_move));
    for (const auto& [point, colour] : position.stones()) {
        // Doubled, so that the centre of an even board is a point too.
        const Point seen = symmetry(point * 2 - Point{size - 1, size - 1}) + Point{64, 64};
        hash ^= engine::mix64((seen.x * 128 + seen.y) * 4 + static_cast<int>(colour));
    }
    return hash;
}

std::string points_word(const std::vector<Point>& points, int size) {
    std::string word;
    for (const Point point : points) word += point_name(point, size);
    return word.empty() ? std::string(no_points) : word;
}

/// Throws `NotationError`.
std::vector<Point> points_in(const std::string& word, int size) {
    std::vector<Point> points;
    if (word == no_points) return points;
    for (const Move move : parse_moves(word, size)) {
        if (!move) throw NotationError("a pass is no stone");
        points.push_back(*move);
    }
    return points;
}

}  // namespace

Difficulty Puzzle::difficulty() const {
    constexpr int band = 400;
    return static_cast<Difficulty>(
        std::clamp(rating / band - 1, 0, static_cast<int>(Difficulty::expert)));
}

std::string Puzzle::id() const {
    constexpr std::string_view digits = "0123456789abcdefghjkmnpqrstvwxyz";
    std::uint64_t least = UINT64_MAX;
    for (const Symmetry& symmetry : symmetries)
        least = std::min(least, hash_of(position, symmetry));
    std::string text(8, ' ');
    for (char& digit : text) {
        digit = digits[least % digits.size()];
        least /= digits.size();
    }
    return text;
}

std::string to_text(const Puzzle& puzzle) {
    const auto& [board, rule, to_move] = puzzle.position;
    const StartingPosition stones = position_of(board, to_move);
    const int size = board.size();
    std::ostringstream text;
    text << name_of(rule) << ' ' << size << ' ' << name_of(puzzle.theme) << ' ' << puzzle.rating
         << ' ' << name_of(to_move) << ' ' << points_word(stones.black, size) << ' '
         << points_word(stones.white, size) << ' '
         << (puzzle.last ? point_name(*puzzle.last, size) : std::string(no_points));
    return text.str();
}

std::optional<Puzzle> from_text(std::string_view text) {
    std::string rule_name;
    std::string theme_name;
    std::string colour_name;
    std::string black;
    std::string white;
    std::string last;
    int size = 0;
    int rating = 0;
    std::istringstream words{std::string(text)};
    words >> rule_name >> size >> theme_name >> rating >> colour_name >> black >> white >> last;
    const auto rule = from_name<Rule>(rule_name);
    const auto theme = from_name<Theme>(theme_name);
    const auto to_move = from_name<Colour>(colour_name);
    if (!words || !rule || !theme || !to_move || to_move == Colour::red) return std::nullopt;
    if (size < Board::min_size || size > Board::max_size) return std::nullopt;
    try {
        const auto board = board_of({points_in(black, size), points_in(white, size)}, size);
        const std::vector<Point> latest = points_in(last, size);
        if (!board || (!latest.empty() && !board->at(latest.front()))) return std::nullopt;
        return Puzzle{
            {*board, *rule, *to_move}, latest.empty() ? Move() : latest.front(), *theme, rating};
    } catch (const NotationError&) {
        return std::nullopt;
    }
}

}  // namespace gomoku::puzzles
