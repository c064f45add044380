#include "public_rooms.hpp"

#include <algorithm>
#include <iterator>

namespace gomoku {
namespace {

RoomSummary summarise(const LiveRoom& room, int version) {
    const RoomState& state = room.state();
    RoomSummary summary{state.code,
                        state.status(),
                        state.settings,
                        {},
                        static_cast<int>(room.audience().spectators().size())};
    for (const Seat seat : state.seats_held()) summary.names.push_back(state.player(seat)->name);
    if (version < 2) return summary;
    for (const Seat seat : state.seats_held()) summary.kinds.push_back(state.player(seat)->kind);
    if (state.ply() > 0 || (state.game && state.settings.position))
        summary.board = board_string(state);
    return summary;
}

}  // namespace

RoomList PublicRooms::list(int page, int version) const {
    const Listed& listed = by_version_.at(version - 1);
    RoomList list;
    list.pages =
        std::max(1, static_cast<int>((listed.size() + rooms_per_page - 1) / rooms_per_page));
    list.page = std::clamp(page, 0, list.pages - 1);
    auto next = std::next(listed.begin(), list.page * static_cast<std::ptrdiff_t>(rooms_per_page));
    for (; next != listed.end() && list.rooms.size() < rooms_per_page; ++next) {
        list.rooms.push_back(summarise(*next->second, version));
    }
    return list;
}

void PublicRooms::update(RoomSerial serial, const LiveRoom& room) {
    const RoomState& state = room.state();
    if (!state.settings.listed) return;
    const std::pair place{state.status(), serial};
    const bool shown = state.status() != Status::over && room.has_connected_player();
    if (shown && by_version_.back().contains(place)) return;
    remove(serial);
    if (!shown) return;
    for (int version = version_needed(state.settings, state.policy);
         version <= latest_protocol_version; ++version) {
        by_version_[version - 1][place] = &room;
    }
}

void PublicRooms::remove(RoomSerial serial) {
    for (Listed& listed : by_version_) {
        listed.erase({Status::waiting, serial});
        listed.erase({Status::playing, serial});
    }
}

}  // namespace gomoku
