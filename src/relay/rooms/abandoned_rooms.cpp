#include "abandoned_rooms.hpp"

#include <algorithm>

namespace gomoku {

void AbandonedRooms::set_opener(RoomSerial serial, const Origin* origin) {
    if (origin) opened_[serial].origin = origin;
}

std::size_t AbandonedRooms::count(const Origin* origin) const {
    const auto found = codes_.find(origin);
    return found == codes_.end() ? 0 : found->second.size();
}

std::optional<std::string> AbandonedRooms::first_to_close(std::size_t allowed) const {
    const auto most =
        std::ranges::max_element(codes_, {}, [](const auto& each) { return each.second.size(); });
    if (most == codes_.end() || most->second.size() <= allowed) return std::nullopt;
    return most->second.begin()->second;
}

void AbandonedRooms::update(RoomSerial serial, const LiveRoom& room) {
    const auto found = opened_.find(serial);
    if (found == opened_.end()) return;
    Opened& opened = found->second;
    unlist(opened);
    if (room.has_connected_player()) return;
    opened.rank = Rank(room.state().ply(), serial);
    codes_[opened.origin][*opened.rank] = room.state().code;
}

void AbandonedRooms::remove(RoomSerial serial) {
    if (const auto gone = opened_.extract(serial)) unlist(gone.mapped());
}

void AbandonedRooms::unlist(Opened& room) {
    if (!room.rank) return;
    auto& codes = codes_.at(room.origin);
    codes.erase(*room.rank);
    if (codes.empty()) codes_.erase(room.origin);
    room.rank.reset();
}

}  // namespace gomoku
