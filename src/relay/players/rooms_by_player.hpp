#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "relay/rooms/room_index.hpp"

namespace gomoku {

/// The live rooms in which each player has a seat.
class RoomsByPlayer final : public RoomIndex {
public:
    std::vector<const LiveRoom*> of(const std::string& player) const {
        std::vector<const LiveRoom*> found;
        auto next = rooms_.lower_bound({player, 0});
        for (; next != rooms_.end() && next->first.first == player; ++next)
            found.push_back(next->second);
        return found;
    }

    void update(RoomSerial serial, const LiveRoom& room) override {
        const std::vector<std::string>& players = room.keys().players;
        const auto known = players_.find(serial);
        if (known == players_.end() ? std::ranges::count(players, "") == std::ssize(players)
                                    : known->second == players) {
            return;
        }
        remove(serial);
        for (const std::string& player : players_[serial] = players) {
            if (!player.empty()) rooms_[{player, serial}] = &room;
        }
    }

    void remove(RoomSerial serial) override {
        const auto known = players_.extract(serial);
        if (!known) return;
        for (const std::string& player : known.mapped()) rooms_.erase({player, serial});
    }

private:
    std::map<std::pair<std::string, RoomSerial>, const LiveRoom*> rooms_;
    /// As each room was last indexed.
    std::unordered_map<RoomSerial, std::vector<std::string>> players_;
};

}  // namespace gomoku
