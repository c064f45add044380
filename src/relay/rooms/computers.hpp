#pragma once

#include <functional>

#include "gomoku/relay/lobby.hpp"

#include "search_pool.hpp"

namespace gomoku {

/// The relay's computer players, and the threads that they search on.
class Computers {
public:
    using Act = std::function<void(const ParticipantPtr&, const RoomAction&)>;

    /// `act` takes their actions to their rooms.
    Computers(const LobbyOptions& options, const EventLoop& loop, Metrics& metrics, Act act)
        : options_(options),
          loop_(loop),
          metrics_(metrics),
          act_(std::move(act)),
          searches_(options.search_threads) {}

    /// A participant that plays whatever seat it is given, at that seat's level.
    ParticipantPtr new_player();
    SearchPool& searches() { return searches_; }

private:
    class ComputerPlayer;

    const LobbyOptions& options_;
    const EventLoop& loop_;
    Metrics& metrics_;
    Act act_;
    SearchPool searches_;
};

}  // namespace gomoku
