#include "gomoku/relay/saved_room.hpp"

#include "gomoku/protocol/schema.hpp"
#include "gomoku/room/stored_room.hpp"

#include "replay.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<RoomKeys> =
    std::tuple{json::required("token_hashes", &RoomKeys::token_hashes),
               json::required("pairs_strangers", &RoomKeys::pairs_strangers),
               json::unless_default("prepared", &RoomKeys::prepared)};

namespace {

std::string with_keys(std::string object, const RoomKeys& keys) {
    object.pop_back();
    json::write_fields(keys, object);
    return object + '}';
}

}  // namespace

std::string checkpoint_json(const RoomState& state, const RoomKeys& keys) {
    return with_keys(stored_room_json(state), keys);
}

std::string checkpoint_json(const Snapshot& snapshot, const RoomKeys& keys) {
    return with_keys(to_json(Message(snapshot)), keys);
}

void Recovery::replay(const JournalEntry& entry) {
    const auto load = [&](std::string_view json) {
        SavedRoom room{load_stored_room(json), json::from_text<RoomKeys>(json)};
        if (room.keys.token_hashes.size() != room.state.players.size() ||
            room.state.code != entry.room) {
            throw JsonError("the keys do not fit the room");
        }
        return room;
    };
    replay_into(rooms_, entry, load, [](SavedRoom& room, std::string_view json) {
        apply(room.state, parse_as<NumberedEvent>(json));
    });
}

std::vector<SavedRoom> Recovery::rooms() && {
    std::vector<SavedRoom> all;
    all.reserve(rooms_.size());
    for (auto& [code, room] : rooms_) all.push_back(std::move(room));
    return all;
}

}  // namespace gomoku
