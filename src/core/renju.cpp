#include "gomoku/core/renju.hpp"

#include <algorithm>

namespace gomoku {
namespace {

/// Places a black stone, and removes it at the end of the scope.
class TrialStone {
public:
    TrialStone(Board& board, Point point) : board_(board), point_(point) {
        board_.place(point_, Colour::black);
    }
    TrialStone(const TrialStone&) = delete;
    TrialStone& operator=(const TrialStone&) = delete;
    ~TrialStone() { board_.lift(point_); }

private:
    Board& board_;
    Point point_;
};

Run black_run(const Board& board, Point point, Point direction) {
    return board.run_through(point, direction, Colour::black);
}

int longest_run(const Board& board, Point point) {
    int longest = 0;
    for (const Point direction : directions) {
        longest = std::max(longest, black_run(board, point, direction).length);
    }
    return longest;
}

bool makes_five(const Board& board, Point point) {
    return std::ranges::any_of(directions, [&](Point direction) {
        return black_run(board, point, direction).length == 5;
    });
}

/// How many of the run's two ends would make it exactly five.
int ends_completing_five(const Board& board, const Run& run, Point direction) {
    int ends = 0;
    for (const Point end : {run.before, run.after}) {
        if (board.is_free(end) && black_run(board, end, direction).length == 5) ++ends;
    }
    return ends;
}

int count_fours(const Board& board, Point stone) {
    int fours = 0;
    for (const Point direction : directions) {
        const Run run = black_run(board, stone, direction);
        const int ends = ends_completing_five(board, run, direction);
        // A straight four has two ends but is one four; X.XXX.X is two.
        fours += run.length == 4 ? std::min(ends, 1) : ends;
    }
    return fours;
}

bool makes_straight_four(Board& board, Point point, Point direction) {
    if (!board.is_free(point)) return false;
    const Run run = black_run(board, point, direction);
    if (run.length != 4) return false;
    const TrialStone trial(board, point);
    return ends_completing_five(board, run, direction) == 2;
}

/// Whether some stone that `playable` accepts turns the line through `stone` into a straight four.
template <class Playable>
bool is_three(Board& board, Point stone, Point direction, Playable playable) {
    const Run run = black_run(board, stone, direction);
    return std::ranges::any_of(std::array{run.before, run.after}, [&](Point end) {
        return makes_straight_four(board, end, direction) && playable(end);
    });
}

template <class Playable>
bool has_two_threes(Board& board, Point stone, Playable playable) {
    return std::ranges::count_if(directions, [&](Point direction) {
               return is_three(board, stone, direction, playable);
           }) >= 2;
}

std::optional<Foul> find_foul(Board& board, Point point) {
    if (makes_five(board, point)) return std::nullopt;
    if (longest_run(board, point) > 5) return Foul::overline;
    const TrialStone trial(board, point);
    if (count_fours(board, point) >= 2) return Foul::double_four;

    // Recursion is costly, so first see whether the shapes are there at all.
    const auto any = [](Point) { return true; };
    const auto legal = [&](Point next) {
        return !makes_five(board, next) && !find_foul(board, next);
    };
    if (has_two_threes(board, point, any) && has_two_threes(board, point, legal)) {
        return Foul::double_three;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Foul> foul_at(const Board& board, Point point) {
    Board scratch = board;
    return find_foul(scratch, point);
}

std::vector<Point> forbidden_points(const Board& board) {
    Board scratch = board;
    std::vector<Point> points;
    for (int x = 0; x < board.size(); ++x) {
        for (int y = 0; y < board.size(); ++y) {
            if (board.is_free({x, y}) && find_foul(scratch, {x, y})) points.push_back({x, y});
        }
    }
    return points;
}

}  // namespace gomoku
