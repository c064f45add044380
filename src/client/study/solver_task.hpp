#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "gomoku/client/study.hpp"
#include "gomoku/client/worker.hpp"
#include "gomoku/engine/solver.hpp"

namespace gomoku::client {

/// One question to the solver about a study's position, answered on a thread of its own.
class SolverTask {
public:
    enum class Goal : std::uint8_t { win, defend };

    struct Answer {
        /// For a win, only `threat` is filled in, and it is the side to move's.
        engine::Defences found;
        Millis taken{0};
    };

    static constexpr Millis usual_limit{60'000};

    /// The position must be unfinished, and for two players.
    SolverTask(Network& network, const Study& study, Goal goal, engine::Attack attack,
               Millis limit = usual_limit);

    const review::Position& position() const { return position_; }
    Goal goal() const { return goal_; }
    engine::Attack attack() const { return attack_; }
    Instant began() const { return began_; }

    /// An answer follows, with whatever was settled by then.
    void stop() { stop_.request_stop(); }
    /// Returns whether the answer has just come.
    bool poll();
    const std::optional<Answer>& answer() const { return answer_; }
    /// The winning line from this position; the opponent's begins with a pass. Empty without one.
    std::vector<Move> line() const;
    /// The answer in a sentence or two. There must be one.
    std::string text() const;

private:
    review::Position position_;
    Goal goal_;
    engine::Attack attack_;
    Instant began_ = std::chrono::steady_clock::now();
    std::optional<Answer> answer_;
    std::stop_source stop_;
    Worker<Answer> worker_;
};

}  // namespace gomoku::client
