#include "gomoku/relay/saved_room.hpp"

#include <charconv>

#include "gomoku/room/stored_room.hpp"

#include "protocol/typed.hpp"

namespace gomoku {
namespace {

struct StoredChatLine : ChatLine {};

struct StoredKeys : RoomKeys {
    std::vector<StoredChatLine> lines;
};

}  // namespace

namespace json {

GOMOKU_JSON_FIELDS(StoredChatLine, omissible("seat", &T::seat), required("name", &T::name),
                   required("text", &T::text), unless_empty("id", &T::id));
GOMOKU_JSON_FIELDS(StoredKeys, required("token_hashes", &T::token_hashes),
                   required("pairs_strangers", &T::pairs_strangers),
                   unless_default("prepared", &T::prepared),
                   omissible("player_hashes", &T::players), omissible("removed", &T::removed),
                   omissible("chat_lines", &T::lines), unless_default("opened_ms", &T::opened),
                   unless_default("saved_ms", &T::saved),
                   unless_default("vacated_ms", &T::vacated));

}  // namespace json

namespace {

std::string with_keys(std::string object, const RoomKeys& keys) {
    StoredKeys stored{keys};
    for (const ChatLine& line : keys.chat) stored.lines.push_back({line});
    object.pop_back();
    json::write_fields(stored, object);
    return object + '}';
}

Millis read_tick(std::string_view text) {
    Millis::rep count = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, count).ptr != end) throw JsonError("not a time");
    return Millis{count};
}

NumberedEvent read_event(std::string_view json) {
    auto numbered = parse_as<NumberedEvent>(json);
    // Clients tolerate an unknown reason, but in our own log it is damage.
    const auto* over = std::get_if<event::Over>(&numbered.event);
    if (over && over->result.reason == EndReason::other) throw JsonError("an unknown reason");
    return numbered;
}

}  // namespace

std::string checkpoint_json(const RoomState& state, const RoomKeys& keys) {
    return with_keys(stored_room_json(state), keys);
}

std::string checkpoint_json(const Snapshot& snapshot, const RoomKeys& keys) {
    return with_keys(to_json(Message(snapshot)), keys);
}

SavedRoom load_checkpoint(std::string_view json) {
    auto keys = json::from_text<StoredKeys>(json);
    keys.chat.assign(keys.lines.begin(), keys.lines.end());
    SavedRoom room{load_stored_room(json), std::move(keys)};
    const std::size_t seats = room.state.players.size();
    if (room.keys.players.empty()) room.keys.players.resize(seats);
    if (room.keys.token_hashes.size() != seats || room.keys.players.size() != seats) {
        throw JsonError("the keys do not fit the room");
    }
    return room;
}

void Recovery::replay(const JournalEntry& entry) {
    if (entry.room == tick_key) return ticks_.push_back(read_tick(entry.json));
    if (entry.room.find('/') != entry.room.npos) throw JsonError("an unknown kind of object");
    const auto found = rooms_.find(entry.room);
    if (entry.kind == EntryKind::checkpoint) {
        Replayed loaded{load_checkpoint(entry.json), ticks_.size()};
        if (loaded.room.state.code != entry.room) throw JsonError("the wrong room");
        rooms_.insert_or_assign(std::string(entry.room), std::move(loaded));
    } else if (entry.kind == EntryKind::closed) {
        if (found != rooms_.end()) rooms_.erase(found);
    } else if (entry.kind != EntryKind::event) {
        throw JsonError("an unknown kind of entry");
    } else if (found != rooms_.end()) {
        // Otherwise compaction has cut off its checkpoint, and a later one follows.
        const NumberedEvent numbered = read_event(entry.json);
        apply(found->second.room.state, numbered);
        if (!numbered.clocks.empty()) found->second.first_tick = ticks_.size();
    }
}

std::vector<SavedRoom> Recovery::rooms() && {
    std::vector<SavedRoom> all;
    all.reserve(rooms_.size());
    for (auto& [code, replayed] : rooms_) {
        RoomState& state = replayed.room.state;
        // Only time that is known to have passed is charged: from one tick to another.
        if (state.settings.clock && replayed.first_tick < ticks_.size()) {
            state.clocks = state.clocks_after(ticks_.back() - ticks_[replayed.first_tick]);
        }
        all.push_back(std::move(replayed.room));
    }
    return all;
}

}  // namespace gomoku
