#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "gomoku/client/connection.hpp"
#include "gomoku/client/player_keys.hpp"
#include "gomoku/client/problem.hpp"

#include "client/net/backoff.hpp"
#include "puzzle_source.hpp"

namespace gomoku::client {

/// An assignment's puzzles, whose moves the club's relay answers. A request that a lost connection
/// leaves open is sent again.
class HomeworkPuzzles final : public PuzzleSource {
public:
    /// It begins with the first that is left to do.
    HomeworkPuzzles(Network& network, PlayerKey player, std::string club, int assignment);

    /// Its theme is only one with the right goal, until the relay gives the real one away.
    const puzzles::Attempt* attempt() const override { return latest_ ? &attempt_ : nullptr; }
    std::optional<Answer> poll() override;
    void submit(Point move) override { ask(command::HomeworkMove{query(), move}); }
    void ask_hint() override { ask(command::HomeworkHint{query()}); }
    void ask_solution() override { ask(command::HomeworkSolution{query()}); }
    void next() override { open(0); }
    bool hints_at_moves() const override { return false; }
    bool offers_solution() const override { return latest_ && latest_->offers_solution; }
    std::string ruling_text(const puzzles::Attempt& before,
                            const puzzles::Ruling& ruling) const override;

    /// From 1, or 0 for the next that is left to do.
    void open(int number);
    const std::optional<answer::HomeworkPuzzle>& latest() const { return latest_; }
    bool is_reconnecting() const { return outage_.has_value(); }
    /// Why the last request came to nothing, if it did.
    const std::string& problem() const { return problem_; }

private:
    HomeworkHeader header();
    HomeworkQuery query();
    void ask(LearningRequest request);
    void transmit();
    void receive(const Response& response);
    void take(const answer::HomeworkPuzzle& step);
    void fail(const Problem& problem);
    void give_up(std::string why);

    Network& network_;
    PlayerKey player_;
    std::string club_;
    int assignment_;
    std::unique_ptr<Connection> connection_;
    std::optional<Backoff> outage_;
    int last_id_ = 0;
    std::optional<LearningRequest> unanswered_;
    std::deque<Answer> answers_;
    std::optional<answer::HomeworkPuzzle> latest_;
    puzzles::Attempt attempt_;
    std::string problem_;
};

}  // namespace gomoku::client
