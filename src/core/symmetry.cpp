#include "gomoku/core/symmetry.hpp"

#include <algorithm>
#include <set>

namespace gomoku {

Twins::Twins(const Board& board) {
    std::vector<Point> stones;
    std::vector<Point> free_points;
    Point sum;
    for (int i = 0; i < board.size() * board.size(); ++i) {
        const Point point{i % board.size(), i / board.size()};
        (board.at(point) ? stones : free_points).push_back(point);
        if (board.at(point)) sum = sum + point;
    }
    if (stones.empty()) return;

    // Scaled by the number of stones, the centroid has whole coordinates.
    const int scale = static_cast<int>(stones.size());
    const auto image = [&](const Symmetry& symmetry, Point point) -> std::optional<Point> {
        const Point scaled = symmetry(point * scale - sum) + sum;
        if (scaled.x % scale != 0 || scaled.y % scale != 0) return std::nullopt;
        return Point{scaled.x / scale, scaled.y / scale};
    };
    std::vector<Symmetry> held(symmetries.begin(), symmetries.end());
    std::erase_if(held, [&](const Symmetry& symmetry) {
        return std::ranges::any_of(stones, [&](Point stone) {
            const auto moved = image(symmetry, stone);
            return !moved || board.at(*moved) != board.at(stone);
        });
    });

    for (const Point point : free_points) {
        std::set<Point> group;
        for (const Symmetry& symmetry : held) {
            const Point twin = image(symmetry, point).value();
            if (board.contains(twin)) group.insert(twin);
        }
        if (group.size() > 1 && *group.begin() == point)
            groups_.emplace_back(group.begin(), group.end());
    }
}

std::optional<Point> Twins::clash(Point point, std::span<const Point> others) const {
    const auto group = std::ranges::find_if(
        groups_, [&](const auto& points) { return std::ranges::binary_search(points, point); });
    const auto alike = group == groups_.end() ? std::span<const Point>(&point, 1) : *group;
    const auto found = std::ranges::find_first_of(others, alike);
    return found == others.end() ? std::nullopt : std::optional(*found);
}

}  // namespace gomoku
