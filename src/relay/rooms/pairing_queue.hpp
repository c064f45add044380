#pragma once

#include <map>
#include <optional>
#include <string>

#include "room_index.hpp"

namespace gomoku {

/// The rooms that wait for whoever comes next, oldest first.
class PairingQueue final : public RoomIndex {
public:
    struct Waiting {
        RoomSerial serial = 0;
        std::string code;
    };

    /// The oldest whose serial is at least this.
    std::optional<Waiting> first_from(RoomSerial serial) const {
        const auto found = codes_.lower_bound(serial);
        if (found == codes_.end()) return std::nullopt;
        return Waiting{found->first, found->second};
    }

    void update(RoomSerial serial, const LiveRoom& room) override {
        if (!room.pairs_strangers()) return;
        if (room.state().status() == Status::waiting && room.has_connected_player()) {
            codes_.try_emplace(serial, room.state().code);
        } else {
            remove(serial);
        }
    }

    void remove(RoomSerial serial) override { codes_.erase(serial); }

private:
    std::map<RoomSerial, std::string> codes_;
};

}  // namespace gomoku
