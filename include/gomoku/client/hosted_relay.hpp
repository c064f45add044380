#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "gomoku/client/my_tournaments.hpp"

namespace gomoku {
class BackgroundRelay;
}

namespace gomoku::client {

/// A relay in this process for tournaments on the local network. Its folder keeps its data, its
/// port and the organiser's key, so that hosting again carries on where it stopped.
class HostedRelay {
public:
    /// What the folder keeps beside the relay's data.
    struct Saved {
        std::uint16_t port = 0;
        std::string key;
        /// The title of a tournament that is not over.
        std::string unfinished;
    };

    static std::optional<Saved> saved_in(const std::filesystem::path& folder);

    /// `hosting` has the address to listen on, empty for every one. Its port counts the first
    /// time, or if it is not the default. Throws `ListenError` or `StorageError`.
    HostedRelay(Network& network, std::filesystem::path folder, const Address& hosting,
                const std::string& page);
    HostedRelay(const HostedRelay&) = delete;
    HostedRelay& operator=(const HostedRelay&) = delete;
    ~HostedRelay();

    /// Who we are there, and where we connect.
    const PlayerKey& organiser() const { return tournaments_->player(); }
    /// Where others reach it.
    const Address& public_address() const { return public_address_; }

    /// Call it often. Throws `StorageError` if the relay has had to stop.
    void poll(Instant now);

private:
    void save() const;

    std::filesystem::path folder_;
    Saved saved_;
    std::unique_ptr<BackgroundRelay> relay_;
    Address public_address_;
    std::optional<MyTournaments> tournaments_;
};

}  // namespace gomoku::client
