#include "sgf_go.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "gomoku/core/text.hpp"

namespace gomoku::records {
namespace {

constexpr std::array<Point, 4> neighbours{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// Whether the group with a stone on `start` touches no free point.
bool is_surrounded(const Board& board, Point start) {
    Board unvisited = board;
    unvisited.lift(start);
    for (std::vector<Point> group{start}; !group.empty();) {
        const Point stone = group.back();
        group.pop_back();
        for (const Point step : neighbours) {
            if (board.is_free(stone + step)) return false;
            if (unvisited.at(stone + step) != board.at(start)) continue;
            unvisited.lift(stone + step);
            group.push_back(stone + step);
        }
    }
    return true;
}

}  // namespace

bool names_go_rules(std::string_view text) {
    static constexpr std::array<std::string_view, 16> names{
        "japanese", "chinese", "korean",   "aga",          "goe", "ing",
        "nz",       "bga",     "jp",       "tromp-taylor", "cn",  "new zealand",
        "日本",     "中国",    "日本规则", "中国规则"};
    std::string name = lower_case(as_typed(text));
    for (const std::string_view suffix : {" rules", " rule"}) {
        if (name.ends_with(suffix)) name.resize(name.size() - suffix.size());
    }
    return std::ranges::find(names, name) != names.end();
}

bool captured_in_go(const Record& record, NodeId node, Point point) {
    // Captures free points only for later moves, and no move so far has landed on a stone.
    // So a group that was captured is still there, and still surrounded.
    const Board board = board_at(record, node);
    return board.at(point) && is_surrounded(board, point);
}

}  // namespace gomoku::records
