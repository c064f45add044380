#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// The many short searches behind one step of an opening. They have one set of limits between
/// them, and each is given a `share` of it, from 0 to 1. Scores are Black's.
class OpeningSearch {
public:
    struct FifthMove {
        Point point;
        int score = 0;
    };

    OpeningSearch(Engine& engine, Limits limits);

    /// If `proposals` is not 0, Black will have to propose so many fifth moves.
    int score(const Setup& setup, int proposals, double share);
    /// The scores for 1 to `most` proposals, with three stones or four.
    std::vector<int> scores_by_count(const Setup& setup, int most, double share);
    /// The best so many, in order, with no twins.
    std::vector<FifthMove> fifth_moves(const Setup& setup, int count, double share);
    /// The policy's first so many, with no twins. The board must be square.
    std::vector<Point> likely_moves(const Setup& setup, int count,
                                    std::optional<Zone> zone = {}) const;

    /// The point for which `cost(position after it, share)` is least. Each round searches the
    /// best quarter of the last one again, for longer.
    template <class Cost>
    Point least_costly(const Setup& setup, std::vector<Point> points, double share, Cost cost) {
        int rounds = 0;
        for (std::size_t left = points.size(); left > 1; left = survivors(left)) ++rounds;
        while (points.size() > 1) {
            const double each = share / rounds / static_cast<double>(points.size());
            std::vector<std::pair<int, Point>> costs;
            for (const Point point : points) {
                if (is_out_of_time()) return costs.empty() ? point : std::ranges::min(costs).second;
                costs.emplace_back(cost(after(setup, point), each), point);
            }
            std::ranges::sort(costs);
            points.resize(survivors(points.size()));
            for (std::size_t i = 0; i < points.size(); ++i) points[i] = costs[i].second;
        }
        return points.front();
    }

private:
    static std::size_t survivors(std::size_t count) { return (count + 3) / 4; }
    static Setup after(Setup setup, Point point);
    bool is_out_of_time() const;

    Engine& engine_;
    Limits limits_;
    Instant start_ = std::chrono::steady_clock::now();
    double spent_ = 0;
};

}  // namespace gomoku::engine
