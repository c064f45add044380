#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "relay/rooms/room_registry.hpp"

namespace gomoku {

class AnalysisQueue;
class FairPlay;
struct Asker;

/// The way in to a relay's clubs and tournaments. It checks who may make each request, and takes it
/// to the part that deals with it.
class Clubs {
public:
    /// Takes the answer in JSON, or the exported file.
    using Done = std::function<void(std::variant<std::string, Refusal>)>;

    /// Makes itself the services' `host`.
    Clubs(RoomServices& services, Scheduler& scheduler, RoomRegistry& rooms, AnalysisQueue& queue,
          const FairPlay& fair_play);
    Clubs(const Clubs&) = delete;
    Clubs& operator=(const Clubs&) = delete;
    ~Clubs();

    /// Call once the rooms have been reopened.
    void reopen();
    bool is_pairing() const;

    /// Ends, perhaps at once, by calling `done`.
    void handle(const ParticipantPtr& who, const ClubRequest& request, const Done& done);
    void handle(const Asker& asker, const HomeworkRequest& request);
    void export_homework(const command::GetHomeworkResults& request, Done done);
    void export_tournament(const command::InTournament& request, ResultsFormat format,
                           const std::shared_ptr<Origin>& origin, Done done);
    /// The player stops being a member or an organiser. In a club the member stays, since anyone
    /// who has seen the card can be that member, and only an organiser may remove them.
    void forget(const std::string& player);
    void on_gone(Participant& who);
    void shut_down(const Refusal& why);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gomoku
