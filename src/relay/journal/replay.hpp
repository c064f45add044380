#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gomoku/relay/saved_room.hpp"
#include "gomoku/store/database.hpp"

namespace gomoku {

/// Hands each entry of the log to the reader for its kind of object.
class Replay {
public:
    using Reader = std::function<void(const JournalEntry&)>;

    /// Rooms are the kind with no name, since their keys are bare codes.
    void add_reader(std::string kind, Reader reader) {
        readers_[std::move(kind)] = std::move(reader);
    }

    /// Throws `std::runtime_error`.
    void operator()(const JournalEntry& entry) const {
        const std::size_t slash = entry.room.find('/');
        const auto found =
            readers_.find(entry.room.substr(0, slash == entry.room.npos ? 0 : slash));
        if (found == readers_.end()) throw std::runtime_error("an unknown kind of object");
        found->second(entry);
    }

private:
    std::map<std::string, Reader, std::less<>> readers_;
};

/// Every kind of object that a relay logs. A relay and `gomoku check` must read the same.
inline Replay replay_for(Recovery& rooms) {
    Replay replay;
    for (const char* kind : {"", "clock"})
        replay.add_reader(kind, [&rooms](const JournalEntry& entry) { rooms.replay(entry); });
    return replay;
}

/// What a reader does with an entry, given `load(json)` for a checkpoint and `apply(object, json)`
/// for an event.
template <class Objects, class Load, class Apply>
void replay_into(Objects& objects, const JournalEntry& entry, Load load, Apply apply) {
    const auto found = objects.find(entry.room);
    if (entry.kind == EntryKind::checkpoint) {
        objects.insert_or_assign(std::string(entry.room), load(entry.json));
    } else if (entry.kind == EntryKind::closed) {
        if (found != objects.end()) objects.erase(found);
    } else if (entry.kind != EntryKind::event) {
        throw std::runtime_error("an unknown kind of entry");
    } else if (found != objects.end()) {
        // Otherwise compaction has cut off its checkpoint, and a later one follows.
        apply(found->second, entry.json);
    }
}

}  // namespace gomoku
