#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "club_rooms.hpp"
#include "relay/journal/worker_thread.hpp"

namespace gomoku {

/// Pairs rounds on another thread, and starts them, on request or by themselves. Tournaments are
/// named by their codes, since one may be deleted while it is being paired.
class Rounds {
public:
    using Done = std::function<void(Outcome)>;

    Rounds(const RoomServices& services, Scheduler& scheduler, ClubRegistry& clubs,
           ClubRooms& rooms)
        : services_(services),
          scheduler_(scheduler),
          clubs_(clubs),
          rooms_(rooms),
          thread_(services.journal, services.loop) {}

    bool is_pairing() const { return thread_.unfinished() > 0; }
    std::optional<Millis> next_round_in(const std::string& code) const;

    /// Sees to it that the tournament has a draft.
    void draft(const std::string& code, Done done);
    /// Succeeds at once if that round has begun. Its rooms, and those of rounds that follow by
    /// themselves, count against the origin.
    void start(const std::string& code, int round, const std::shared_ptr<Origin>& origin,
               Done done);
    /// Call after any change to a tournament. It changes nothing but its own timer.
    void on_change(const std::string& code);

private:
    struct Schedule {
        Schedule(Rounds& owner, const std::string& code);

        Timer timer;
        /// What the timer was set for.
        int pause_s = 0;
        std::shared_ptr<Origin> origin;
    };

    struct PairingJob {
        /// The tournament's when the job began. Unset if it has been deleted since.
        std::optional<unsigned> revision;
        std::vector<Done> waiting;
    };

    void seed_by_rating(const Club& club, const Tournament& tournament);
    void on_paired(const std::string& code, std::optional<Draft> paired);
    Outcome begin(const Club& club, const Tournament& tournament,
                  const std::shared_ptr<Origin>& origin);
    void on_pause_over(std::string code);
    Schedule& schedule_of(const std::string& code);

    const RoomServices& services_;
    Scheduler& scheduler_;
    ClubRegistry& clubs_;
    ClubRooms& rooms_;
    std::map<std::string, Schedule> schedules_;
    std::map<std::string, PairingJob> jobs_;
    WorkerThread thread_;
};

}  // namespace gomoku
