#pragma once

#include <optional>

#include "gomoku/puzzles/attempt.hpp"

#include "homework_jobs.hpp"
#include "relay/rooms/games_in_play.hpp"

namespace gomoku {

/// Members' attempts at their homework. The relay holds each, and rules on every move.
class HomeworkAttempts {
public:
    HomeworkAttempts(ClubRegistry& clubs, HomeworkJobs& jobs, const GamesInPlay& games)
        : clubs_(clubs), jobs_(jobs), games_(games) {}

    void serve(const Asker& asker, const Access& access, const command::OpenHomework& request);
    void serve(const Asker& asker, const Access& access, const command::HomeworkMove& request);
    void serve(const Asker& asker, const Access& access, const command::HomeworkHint& request);
    void serve(const Asker& asker, const Access& access, const command::HomeworkSolution& request);

private:
    /// Valid until the club changes.
    struct MemberPuzzle {
        const Assignment& assignment;
        MemberId member = 0;
        int number = 0;
        PuzzleWork work;
        puzzles::Attempt attempt;
    };

    /// What the engine found, and what that does to the member's work.
    struct Step {
        AttemptView view;
        std::function<void(PuzzleWork&)> change;
    };

    using Examine = std::function<Step(JobContext&, const puzzles::Attempt&)>;

    std::variant<MemberPuzzle, Refusal> find(const Access& access, int id, int number) const;
    /// Refuses the asker, and gives nothing, if there is none to be had.
    std::optional<MemberPuzzle> admit(const Asker& asker, const Access& access, int id,
                                      int number) const;
    /// Answers the asker, and gives nothing, unless it is open and stands as they saw it.
    std::optional<MemberPuzzle> admit(const Asker& asker, const Access& access,
                                      const HomeworkQuery& query);
    int next_number(const Access& access, const command::OpenHomework& request) const;

    void run(const Asker& asker, const Access& access, const HomeworkQuery& query,
             const MemberPuzzle& own, Examine examine);
    /// Without a change. One whose solution has been shown comes with it again.
    void show(const Asker& asker, const Access& access, const MemberPuzzle& own, bool stale);
    void save(const Asker& asker, const Club& club, MemberPuzzle& own);
    static void send(const Asker& asker, const MemberPuzzle& own, AttemptView view);

    ClubRegistry& clubs_;
    HomeworkJobs& jobs_;
    const GamesInPlay& games_;
};

}  // namespace gomoku
