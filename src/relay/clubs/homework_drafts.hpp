#pragma once

#include <string>
#include <unordered_map>

#include "homework_jobs.hpp"
#include "relay/analysis/fair_play.hpp"
#include "relay/analysis/problem_file.hpp"

namespace gomoku {

/// Fills a club's draft from the shipped puzzles, a position or a file, for its organisers.
class HomeworkDrafts {
public:
    HomeworkDrafts(ClubRegistry& clubs, HomeworkJobs& jobs, const FairPlay& fair_play)
        : clubs_(clubs), jobs_(jobs), fair_play_(fair_play) {}

    void serve(const Asker& asker, const Access& access, const command::PreviewHomework& request);
    void serve(const Asker& asker, const Access& access, const command::AddPuzzles& request);
    void serve(const Asker& asker, const Access& access, const command::AddPosition& request);
    void serve(const Asker& asker, const Access& access, const command::AddFile& request);

    void on_gone(const Participant& who) { uploads_.erase(&who); }

private:
    struct Upload {
        std::string club;
        std::string bytes;
    };

    Outcome objection_to(const Asker& asker, const Club& club, const HomeworkImport& request) const;
    /// Takes in one part of a file.
    Outcome receive(const Participant& who, const Club& club, const command::AddFile& part);
    void add_checked(const Asker& asker, const Club& club, CheckedFile file);

    ClubRegistry& clubs_;
    HomeworkJobs& jobs_;
    const FairPlay& fair_play_;
    /// At most one for each connection, and one for each club.
    std::unordered_map<const Participant*, Upload> uploads_;
};

}  // namespace gomoku
