#include "gomoku/review/threats.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace gomoku::review {
namespace {

void add_row(std::vector<Row>& rows, std::vector<Point> stones, Point point) {
    const auto known = std::ranges::find(rows, stones, &Row::stones);
    if (known == rows.end()) return rows.push_back({std::move(stones), {point}});
    known->points.push_back(point);
}

/// A winning row may be longer than five. The four is then the stones on one side, if it can be.
std::vector<Point> four_within(std::vector<Point> five, Point gap) {
    const auto before = std::ranges::find(five, gap) - five.begin();
    const auto after = std::ssize(five) - before - 1;
    std::erase(five, gap);
    const auto first = before >= 4 ? before - 4 : after >= 4 ? before : 0;
    return {five.begin() + first, five.begin() + first + 4};
}

std::vector<Row> fours_at(const Position& position, std::span<const Point> points) {
    std::vector<Row> rows;
    for (const Point point : points) {
        if (!position.board.is_free(point)) continue;
        const auto five = winning_line(position.board, point, position.to_move, position.rule);
        if (!five.empty()) add_row(rows, four_within(five, point), point);
    }
    return rows;
}

/// In caro, a stone at one end can also spoil the five at the other.
bool makes_open_four(const Position& position, Point point, const Run& run) {
    const Position made = position.after(point);
    const auto wins_despite = [&](Point block, Point end) {
        const auto five =
            winning_line(made.after(block).board, end, position.to_move, position.rule);
        return std::ranges::count(five, point) > 0;
    };
    return made.board.is_free(run.before) && made.board.is_free(run.after) &&
           wins_despite(run.before, run.after) && wins_despite(run.after, run.before);
}

std::vector<Row> threes_at(const Position& position, std::span<const Point> points) {
    std::vector<Row> rows;
    for (const Point point : points) {
        if (!position.board.is_free(point)) continue;
        for (const Point direction : directions) {
            const Run run = position.board.run_through(point, direction, position.to_move);
            if (run.length != 4 || !makes_open_four(position, point, run)) continue;
            if (position.foul(point) || position.makes_five(point)) continue;
            std::vector<Point> stones;
            for (int i = 1; i <= run.length; ++i) stones.push_back(run.before + direction * i);
            std::erase(stones, point);
            add_row(rows, std::move(stones), point);
        }
    }
    return rows;
}

using RowFinder = decltype(&fours_at);

/// Most moves leave the same rows, so those are tried before the whole board is.
std::vector<Point> blocks(const Position& position, RowFinder rows_at) {
    const std::vector<Point> free = position.free_points();
    std::vector<Point> threatened;
    for (const Row& row : rows_at(position.after(Move()), free))
        threatened.insert(threatened.end(), row.points.begin(), row.points.end());
    std::vector<Point> found;
    if (threatened.empty()) return found;
    for (const Point point : free) {
        const Position blocked = position.after(point);
        if (rows_at(blocked, threatened).empty() && rows_at(blocked, free).empty() &&
            position.is_legal(point))
            found.push_back(point);
    }
    return found;
}

bool are_parallel(const Row& one, const Row& other) {
    const Point a = one.stones.back() - one.stones.front();
    const Point b = other.stones.back() - other.stones.front();
    return a.x * b.y == a.y * b.x;
}

}  // namespace

std::vector<Row> fours(const Position& position) {
    return fours_at(position, position.free_points());
}

bool faces_four(const Position& position) {
    return !fours(position.after(Move())).empty();
}

std::vector<Row> open_threes(const Position& position) {
    return threes_at(position, position.free_points());
}

Threats threats_made(const Position& position, Point move) {
    const Position again = position.after(move).after(Move());
    const auto has_move = [&](const Row& row) { return std::ranges::count(row.stones, move) > 0; };
    Threats made;
    std::ranges::copy_if(fours(again), std::back_inserter(made.fours), has_move);
    for (const Row& three : open_threes(again)) {
        const auto is_along = [&](const Row& row) { return are_parallel(row, three); };
        if (has_move(three) && std::ranges::none_of(made.fours, is_along) &&
            std::ranges::none_of(made.threes, is_along))
            made.threes.push_back(three);
    }
    return made;
}

std::vector<Point> blocks_of_fours(const Position& position) {
    return blocks(position, fours_at);
}

std::vector<Point> blocks_of_threes(const Position& position) {
    return blocks(position, threes_at);
}

}  // namespace gomoku::review
