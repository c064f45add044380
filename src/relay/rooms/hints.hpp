#pragma once

#include <map>
#include <memory>

#include "gomoku/relay/event_loop.hpp"

#include "games_in_play.hpp"
#include "outbox.hpp"
#include "search_pool.hpp"

namespace gomoku {

/// The engine's advice, for those who play against computers alone. A connection has at most one
/// search running, however often it asks.
class Hints {
public:
    Hints(const EventLoop& loop, Outbox& outbox, SearchPool& pool, const GamesInPlay& games_in_play)
        : loop_(loop), outbox_(outbox), pool_(pool), games_in_play_(games_in_play) {}

    /// Sends a refusal now, or the advice later if the position is still the same.
    void ask(const ParticipantPtr& who);

private:
    struct Search {
        std::weak_ptr<Participant> asker;
        Game game;
        std::stop_source stop;
    };

    void finish(const Search& search, const GameAction& action);

    const EventLoop& loop_;
    Outbox& outbox_;
    SearchPool& pool_;
    const GamesInPlay& games_in_play_;
    std::map<std::weak_ptr<Participant>, std::shared_ptr<Search>, std::owner_less<>> searches_;
};

}  // namespace gomoku
