#pragma once

#include <memory>
#include <optional>

#include "gomoku/client/session.hpp"

namespace gomoku::client {

/// One page of a relay's public rooms, kept fresh.
class LobbyBrowser {
public:
    LobbyBrowser(Network& network, Address address)
        : network_(network), address_(std::move(address)) {}

    const Address& address() const { return address_; }
    /// Unset until the first answer.
    const std::optional<RoomList>& list() const { return list_; }
    const std::optional<Problem>& problem() const { return problem_; }

    /// Also the way to try again after a problem.
    void show_page(int page);
    /// Asks when a refresh is due, and takes in what has arrived. Returns whether anything did.
    bool poll(Instant now);

private:
    Network& network_;
    Address address_;
    std::unique_ptr<Connection> connection_;
    std::optional<RoomList> list_;
    std::optional<Problem> problem_;
    int page_ = 0;
    Instant refresh_at_;
};

}  // namespace gomoku::client
