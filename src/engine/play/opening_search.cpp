#include "opening_search.hpp"

#include <functional>

#include "gomoku/core/symmetry.hpp"

#include "engine/eval/evaluator.hpp"
#include "engine/search/budget.hpp"

namespace gomoku::engine {
namespace {

constexpr std::size_t stones_before_proposals = 4;
constexpr int fourth_moves_tried = 6;
/// The policy's order is rough, so this many more fifth moves are searched than are wanted.
constexpr int spare_fifth_moves = 6;

}  // namespace

OpeningSearch::OpeningSearch(Engine& engine, Limits limits)
    : engine_(engine), limits_(std::move(limits)) {
    limits_.enough.reset();
    limits_.whim = 0;
}

int OpeningSearch::score(const Setup& setup, int proposals, double share) {
    if (proposals > 0) return scores_by_count(setup, proposals, share).back();
    spent_ = std::min(spent_ + share, 1.0);
    Limits limits = limits_;
    if (limits.nodes)
        limits.nodes = static_cast<std::uint64_t>(static_cast<double>(*limits.nodes) * share) + 1;
    if (limits.deadline) {
        limits.deadline = start_ + std::chrono::duration_cast<Instant::duration>(
                                       (*limits.deadline - start_) * spent_);
    }
    const int found = engine_.search(setup, limits).score;
    return setup.to_move == Colour::black ? found : -found;
}

std::vector<int> OpeningSearch::scores_by_count(const Setup& setup, int most, double share) {
    std::vector<int> scores(most, win_score);
    if (setup.stones.size() == stones_before_proposals) {
        std::ranges::transform(fifth_moves(setup, most, share), scores.begin(), &FifthMove::score);
        return scores;
    }
    for (const Point fourth : likely_moves(setup, fourth_moves_tried)) {
        std::ranges::transform(
            scores, scores_by_count(after(setup, fourth), most, share / fourth_moves_tried),
            scores.begin(), std::ranges::min);
        if (is_out_of_time()) break;
    }
    return scores;
}

std::vector<OpeningSearch::FifthMove> OpeningSearch::fifth_moves(const Setup& setup, int count,
                                                                 double share) {
    const std::vector<Point> points = likely_moves(setup, count + spare_fifth_moves);
    const double each = share / static_cast<double>(points.size());
    std::vector<FifthMove> moves;
    for (const Point point : points) {
        // Those that there is no time for keep the policy's order, behind the rest.
        const bool skipped = !moves.empty() && is_out_of_time();
        moves.push_back({point, skipped ? std::ranges::min(moves, {}, &FifthMove::score).score
                                        : score(after(setup, point), 0, each)});
    }
    std::ranges::stable_sort(moves, std::greater(), &FifthMove::score);
    moves.resize(count);
    return moves;
}

std::vector<Point> OpeningSearch::likely_moves(const Setup& setup, int count,
                                               std::optional<Zone> zone) const {
    const Position position(setup);
    std::vector<Cell> cells;
    position.empties().for_each([&](Cell cell) {
        if (!zone || zone->contains(point_at(cell), setup.width)) cells.push_back(cell);
    });
    std::vector<int> logits(cells.size());
    Evaluator(position, engine_.weights()).policy_logits(cells, logits);

    // The policy is trained only on points near the stones.
    const CellSet near = position.candidates();
    std::vector<std::tuple<bool, int, Point>> ranked;
    ranked.reserve(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i)
        ranked.emplace_back(near.contains(cells[i]), logits[i], point_at(cells[i]));
    std::ranges::sort(ranked, std::greater());

    Board board(std::max(setup.width, setup.height));
    for (const auto& [point, colour] : setup.stones) board.place(point, colour);
    const Twins twins(board);
    std::vector<Point> points;
    for (const auto& [is_near, logit, point] : ranked) {
        if (std::ssize(points) < count && !twins.clash(point, points)) points.push_back(point);
    }
    return points;
}

Setup OpeningSearch::after(Setup setup, Point point) {
    setup.play(point);
    return setup;
}

bool OpeningSearch::is_out_of_time() const {
    return limits_.stop.stop_requested() || is_past(limits_.deadline);
}

}  // namespace gomoku::engine
