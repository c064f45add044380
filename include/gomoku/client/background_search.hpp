#pragma once

#include <future>
#include <optional>
#include <thread>
#include <utility>

#include "gomoku/client/connection.hpp"
#include "gomoku/room/room_state.hpp"

namespace gomoku::client {

/// A reply to one position, worked out on a thread of its own. Ending it stops that thread.
template <class Found>
class BackgroundSearch {
public:
    /// Calls `think(game, stop_token)`, and then wakes whoever waits on the network.
    template <class Think>
    BackgroundSearch(Game game, Network& network, Think think) : game_(std::move(game)) {
        std::packaged_task<Found(const Game&, const std::stop_token&)> task(std::move(think));
        reply_ = task.get_future().share();
        thread_ = std::jthread(
            [this, &network, task = std::move(task)](const std::stop_token& stop) mutable {
                task(game_, stop);
                network.wake();
            });
    }
    BackgroundSearch(const BackgroundSearch&) = delete;
    BackgroundSearch& operator=(const BackgroundSearch&) = delete;
    ~BackgroundSearch() = default;

    const Game& game() const { return game_; }
    bool is_current(const RoomState& state) const { return state.turn() && state.game == game_; }

    /// Nothing until it is ready. Throws what `think` threw.
    std::optional<Found> reply() const {
        if (reply_.wait_for(Millis{0}) != std::future_status::ready) return std::nullopt;
        return reply_.get();
    }

private:
    const Game game_;
    std::shared_future<Found> reply_;
    std::jthread thread_;
};

// Released names.
using Thought = BackgroundSearch<Reply>;

}  // namespace gomoku::client
