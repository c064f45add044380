#pragma once

#include <map>
#include <optional>
#include <string>

#include "lifetime.hpp"
#include "room_index.hpp"

namespace gomoku {

/// The rooms that wait for whoever comes next, oldest first.
class PairingQueue final : public RoomIndex {
public:
    struct Waiting {
        RoomSerial serial = 0;
        std::string code;
    };

    explicit PairingQueue(const LobbyOptions& options) : options_(options) {}

    /// The oldest whose serial is at least this.
    std::optional<Waiting> first_from(RoomSerial serial) const {
        const auto found = codes_.lower_bound(serial);
        if (found == codes_.end()) return std::nullopt;
        return Waiting{found->first, found->second};
    }

    void update(RoomSerial serial, const LiveRoom& room) override {
        if (!room.keys().pairs_strangers) return;
        // A waiter's room stays in the queue while they are away, so that there is only ever one.
        const bool open =
            room.has_connected_player() || waits_for_stranger(room.state(), room.keys(), options_);
        if (open && room.state().status() == Status::waiting) {
            codes_.try_emplace(serial, room.state().code);
        } else {
            remove(serial);
        }
    }

    void remove(RoomSerial serial) override { codes_.erase(serial); }

private:
    const LobbyOptions& options_;
    std::map<RoomSerial, std::string> codes_;
};

}  // namespace gomoku
