#pragma once

#include <memory>
#include <vector>

#include "gomoku/client/plan.hpp"
#include "gomoku/relay/relay.hpp"

namespace gomoku::client {

/// At the port of the options or, if that is taken, at a free one.
std::unique_ptr<BackgroundRelay> relay_on_any_port(RelayOptions options);

/// The relay that runs in the client's process, for a game at this screen or on this network.
class EmbeddedRelay {
public:
    /// With an empty `folder` nothing is kept. Throws `ListenError` or `StorageError`.
    EmbeddedRelay(const Plan& plan, const SessionOptions& session,
                  const std::filesystem::path& folder);

    BackgroundRelay& relay() { return *relay_; }
    /// Where we connect.
    const Address& address() const { return address_; }
    /// What to tell friends; empty unless hosting.
    const std::vector<Address>& hosted_at() const { return hosted_at_; }

private:
    std::unique_ptr<BackgroundRelay> relay_;
    Address address_;
    std::vector<Address> hosted_at_;
};

}  // namespace gomoku::client
