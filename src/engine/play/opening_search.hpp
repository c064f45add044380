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
    /// The policy's first so many, with no twins.
    std::vector<Point> likely_moves(const Setup& setup, int count,
                                    std::optional<Zone> zone = {}) const;

    /// The point for which `cost(position after it, share)` is least. Each round searches the
    /// best quarter of the last one again, for longer. Scores swing from one depth to the next, so
    /// earlier rounds still count.
    template <class Cost>
    Point least_costly(const Setup& setup, const std::vector<Point>& points, double share,
                       Cost cost) {
        int rounds = 0;
        for (std::size_t left = points.size(); left > 1; left = survivors(left)) ++rounds;
        std::vector<std::pair<int, Point>> ranked;
        ranked.reserve(points.size());
        for (const Point point : points) ranked.emplace_back(0, point);
        while (ranked.size() > 1) {
            const double each = share / rounds / static_cast<double>(ranked.size());
            auto next = ranked.begin();
            for (; next != ranked.end() && (next == ranked.begin() || !is_out_of_time()); ++next)
                next->first = next->first / 2 + cost(after(setup, next->second), each);
            std::sort(ranked.begin(), next);
            ranked.resize(next == ranked.end() ? survivors(ranked.size()) : 1);
        }
        return ranked.front().second;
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
