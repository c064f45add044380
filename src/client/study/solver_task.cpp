#include "solver_task.hpp"

#include <chrono>
#include <utility>

#include "gomoku/present/solver_text.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t solver_table_bytes = std::size_t{128} << 20;

}  // namespace

SolverTask::SolverTask(Network& network, const Study& study, Goal goal, engine::Attack attack,
                       Millis limit)
    : position_(study.position()),
      goal_(goal),
      attack_(attack),
      worker_(network, [this, limit, setup = setup_after(study.line(study.ply()), study.ply())](
                           const auto& report, const std::stop_token& ended) {
          const std::stop_callback on_end(ended, [this] { stop(); });
          engine::Solver solver(solver_table_bytes);
          const engine::Limits limits{.deadline = began_ + limit, .stop = stop_.get_token()};
          engine::Defences found = goal_ == Goal::win
                                       ? engine::Defences{solver.solve(setup, attack_, limits)}
                                       : solver.defences(setup, attack_, limits);
          report({std::move(found), elapsed(began_, std::chrono::steady_clock::now())});
      }) {}

bool SolverTask::poll() {
    if (answer_) return false;
    answer_ = worker_.take();
    return answer_.has_value();
}

std::vector<Move> SolverTask::line() const {
    if (!answer_ || answer_->found.threat.result != engine::Solved::win) return {};
    const std::vector<Point>& points = answer_->found.threat.line;
    std::vector<Move> moves(goal_ == Goal::defend ? 1 : 0);
    moves.insert(moves.end(), points.begin(), points.end());
    return moves;
}

std::string SolverTask::text() const {
    return present::solver_text(position_, {attack_, goal_ == Goal::defend}, answer_->found,
                                answer_->taken);
}

}  // namespace gomoku::client
