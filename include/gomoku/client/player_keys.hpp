#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/client/address.hpp"
#include "gomoku/protocol/invitation.hpp"

namespace gomoku::client {

/// Who we are at one address.
struct PlayerKey {
    Address address;
    /// A secret: it goes only to that relay, and into the device link.
    std::string key;
    /// It has had a seat, or came from another device. One made for a mistyped host never is.
    bool used = false;
    /// As the relay last gave them.
    std::string name;
    std::string page{page_is_here};

    /// The link that makes another device this player.
    std::string device_link() const;
};

/// A folder with one private file a relay, which several clients may use at once. Whatever writes
/// throws `StorageError`, and keeps a damaged file as `FILE.damaged`.
class PlayerKeys {
public:
    explicit PlayerKeys(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::optional<PlayerKey> find(const Address& address) const;
    /// Clients that do this at the same instant get the same key.
    PlayerKey find_or_make(const Address& address) const;
    /// Those that are `used`, in order of address.
    std::vector<PlayerKey> all() const;

    /// Saves what was learned of a key, unless it has been removed or replaced meanwhile.
    void update(const PlayerKey& player) const;
    /// Has `all` list the key at that address. It throws nothing: only that list would be the
    /// poorer.
    void mark_used(const Address& address) const;
    /// These two also delete the seats at that address that are saved in `games`, whose tokens
    /// would still let this computer play for the former player.
    void adopt(const Address& address, const std::string& key,
               const std::filesystem::path& games) const;
    void sign_out(const Address& address, const std::filesystem::path& games) const;

    /// A finished game's link. Nothing if the relay is known to serve no page.
    std::optional<std::string> game_link(const Address& address, const std::string& game) const;

private:
    std::filesystem::path file_for(const Address& address) const;

    std::filesystem::path folder_;
};

}  // namespace gomoku::client
