#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>
#include <unordered_map>

#include "club_registry.hpp"
#include "relay/analysis/analysis_queue.hpp"
#include "relay/analysis/asker.hpp"

namespace gomoku {

/// Homework's work on the analysis queue. A club may change while a job runs, so the asker's right
/// is checked again before anything comes of it.
class HomeworkJobs {
public:
    /// For the relay's thread.
    using Then = std::function<void(const Asker&, const Access&)>;
    /// Runs on an analysis thread, in the asker's language, and gives what is to be done next.
    using Work = std::function<Then(JobContext&)>;

    HomeworkJobs(const ClubRegistry& clubs, AnalysisQueue& queue) : clubs_(clubs), queue_(queue) {}

    /// Refuses the asker, and gives nothing, unless they have that role in the club.
    std::optional<Access> admit(const Asker& asker, const std::string& club, Role needed) const;
    /// `work` must hold no participant, which is why `Then` is given the asker.
    void run(const Asker& asker, const Club& club, Role needed, Lane lane, Work work);

    void on_gone(const Participant& who) { tickets_.erase(&who); }
    void shut_down() { tickets_.clear(); }

private:
    const ClubRegistry& clubs_;
    AnalysisQueue& queue_;
    std::unordered_map<const Participant*, std::list<AnalysisQueue::Ticket>> tickets_;
};

}  // namespace gomoku
