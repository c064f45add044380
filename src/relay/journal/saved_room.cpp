#include "gomoku/relay/saved_room.hpp"

#include "gomoku/protocol/schema.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<RoomKeys> =
    std::tuple{json::required("token_hashes", &RoomKeys::token_hashes),
               json::required("pairs_strangers", &RoomKeys::pairs_strangers)};

std::string checkpoint_json(const Snapshot& snapshot, const RoomKeys& keys) {
    std::string text = to_json(Message(snapshot));
    text.pop_back();
    json::write_fields(keys, text);
    return text + '}';
}

void Recovery::replay(const JournalEntry& entry) {
    const auto found = rooms_.find(entry.room);
    if (entry.kind == EntryKind::checkpoint) {
        SavedRoom room{restore(parse_as<Snapshot>(entry.json)),
                       json::from_text<RoomKeys>(entry.json)};
        if (room.keys.token_hashes.size() != room.state.players.size() ||
            room.state.code != entry.room) {
            throw JsonError("the keys do not fit the room");
        }
        rooms_.insert_or_assign(std::string(entry.room), std::move(room));
    } else if (entry.kind == EntryKind::closed) {
        if (found != rooms_.end()) rooms_.erase(found);
    } else if (entry.kind != EntryKind::event) {
        throw JsonError("an unknown kind of entry");
    } else if (found != rooms_.end()) {
        // An event of no known room has been cut off from its start, and a checkpoint follows.
        apply(found->second.state, parse_as<NumberedEvent>(entry.json));
    }
}

std::vector<SavedRoom> Recovery::rooms() && {
    std::vector<SavedRoom> all;
    all.reserve(rooms_.size());
    for (auto& [code, room] : rooms_) all.push_back(std::move(room));
    return all;
}

}  // namespace gomoku
