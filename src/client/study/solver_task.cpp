#include "solver_task.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "gomoku/present/names.hpp"
#include "gomoku/present/review_text.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t solver_table_bytes = std::size_t{128} << 20;

long whole_seconds(Millis time) {
    return std::max<long>(1, std::chrono::round<std::chrono::seconds>(time).count());
}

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

Colour SolverTask::attacker() const {
    return goal_ == Goal::win ? position_.to_move : review::opponent_of(position_.to_move);
}

std::string SolverTask::text() const {
    const std::string who = present::label(attacker());
    const bool fours = attack_ == engine::Attack::fours;
    switch (answer_->found.threat.result) {
        case engine::Solved::win: return goal_ == Goal::win ? win_text() : defences_text();
        case engine::Solved::unknown:
            return tr("Not settled in {} s.", whole_seconds(answer_->taken));
        case engine::Solved::none: break;
    }
    if (goal_ == Goal::defend) {
        return fours ? tr("Nothing to defend: {} threatens no win by fours (proved).", who)
                     : tr("Nothing to defend: {} threatens no win by threats (proved).", who);
    }
    return fours ? tr("{} has no win by fours (proved).", who)
                 : tr("{} has no win by threats (proved).", who);
}

std::string SolverTask::win_text() const {
    const engine::Solution& win = answer_->found.threat;
    const std::string who = present::label(attacker());
    const std::size_t moves = (win.line.size() + 1) / 2;
    const std::string text = moves == 1     ? tr("{} wins with one move.", who)
                             : win.by_fours ? tr("{} wins by fours in {} moves.", who, moves)
                                            : tr("{} wins by threats in {} moves.", who, moves);
    return win.ends_in_five() ? text : tr("{} Black may not block the last four.", text);
}

std::string SolverTask::defences_text() const {
    const auto& [threat, points, undecided, nodes] = answer_->found;
    const auto names = [&](const std::vector<Point>& listed) {
        return present::line_text(listed, position_.board.size());
    };
    std::string text = points.empty() && undecided.empty() ? tr("There is no defence (proved).")
                       : points.empty()                    ? tr("No defence was found.")
                                                           : tr("Defences: {}.", names(points));
    if (!undecided.empty()) {
        text = tr("{} The points marked ? were not settled in {} s.", text,
                  whole_seconds(answer_->taken));
    }
    return tr("{} The threat: {}", text, win_text());
}

}  // namespace gomoku::client
