#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/client/player_keys.hpp"

#include "client/storage/folder_lock.hpp"

namespace gomoku::client {

/// Decides whether a session sits as our player. Of the clients on one machine only the first in a
/// room, or in the queue for pairing, does, so that they can play each other. What takes a lock or
/// writes throws `StorageError`.
class SeatIdentity {
public:
    explicit SeatIdentity(std::filesystem::path keys) : folder_(std::move(keys)) {}

    /// Empty if the seat is to be nobody's.
    std::string key() const { return player_ ? player_->key : ""; }
    bool is_second_player() const { return second_player_; }
    void set_second_player(bool second) { second_player_ = second; }

    /// For a new seat in a room, or with an empty code, by pairing.
    void prepare_to_join(const Address& address, const std::string& room);
    /// For a room that has no code yet.
    void prepare_to_create(const Address& address);
    void prepare_to_resume(const Address& address, const std::string& room, bool has_token);
    /// A club's room is shown only to its members. It makes no key.
    void prepare_to_watch(const Address& address) { player_ = PlayerKeys(folder_).find(address); }
    /// Call it with each state of a room that we have a seat in.
    void on_state(const std::string& room, bool waiting, const std::string& page);
    void release();

private:
    std::optional<FolderLock> lock(const Address& address, const std::string& room) const;

    std::filesystem::path folder_;
    std::optional<PlayerKey> player_;
    std::optional<FolderLock> pairing_lock_;
    std::optional<FolderLock> room_lock_;
    bool second_player_ = false;
};

}  // namespace gomoku::client
