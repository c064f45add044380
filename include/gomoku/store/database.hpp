#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/store/folder.hpp"

namespace gomoku {

class ArchiveReader;
class ArchiveWriter;

/// The numbers are stored.
enum class EntryKind : std::uint8_t {
    /// A whole object, which supersedes its earlier entries.
    checkpoint = 0,
    event = 1,
    closed = 2,
    /// Goes to the archive, not the log.
    finished_game = 3,
};

struct JournalEntry {
    /// Rises by one with each entry.
    std::int64_t position = 0;
    EntryKind kind = EntryKind::event;
    /// The object that it is about: a room's code, or `KIND/ID` for any other.
    std::string_view room;
    std::string_view json;
};

/// Entries that become durable together. They share one buffer, so adding one allocates nothing.
class Batch {
public:
    void add(const JournalEntry& entry) {
        items_.push_back({entry.position, entry.kind, entry.room.size(), entry.json.size()});
        text_.append(entry.room).append(entry.json);
    }

    bool empty() const { return items_.empty() && changes.empty(); }

    std::int64_t size() const { return std::ssize(items_); }

    /// Keeps its buffers, unless a burst has made them large.
    void clear() {
        if (text_.capacity() > std::size_t{2} << 20) std::string().swap(text_);
        changes.clear();
        items_.clear();
        text_.clear();
    }

    template <class Visit>
    void for_each(Visit visit) const {
        std::string_view text = text_;
        for (const auto& [position, kind, room, json] : items_) {
            visit(JournalEntry{position, kind, text.substr(0, room), text.substr(room, json)});
            text.remove_prefix(room + json);
        }
    }

    /// The log before this position may be deleted, once the batch is written.
    std::int64_t keep_from = 0;
    /// To the rest of the file. They run in order, on the thread that writes.
    std::vector<std::function<void(ArchiveWriter&)>> changes;

private:
    struct Item {
        std::int64_t position;
        EntryKind kind;
        std::size_t room_size;
        std::size_t json_size;
    };

    std::vector<Item> items_;
    std::string text_;
};

/// A relay's file: a log from which its live objects are rebuilt, and an archive of finished games.
/// For one thread at a time. Everything throws `StorageError`.
class Database {
public:
    /// Makes the folder and the file if need be, and keeps other relays out of them. A file that is
    /// there is checked, and neither it nor its WAL is touched before the first write.
    /// Games leave the archive after `retention`, unless that is zero. A link that it has to make
    /// for a game starts with one of `link_initials`.
    Database(const std::filesystem::path& folder, std::chrono::seconds retention,
             std::string link_initials = "G");
    /// One that is only in memory.
    explicit Database(std::chrono::seconds retention);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    const std::filesystem::path& file() const;
    /// Oldest first.
    void read_log(const std::function<void(const JournalEntry&)>& visit);
    /// On return it is on the disk. After a failure none of it is, and nothing more may be written.
    /// The first call brings an older file to the latest format.
    void write(const Batch& batch, std::chrono::sys_seconds now);
    /// The same, but while another program holds the write lock, it gives up after `patience` and
    /// returns false. Nothing is written then, and it may be called again.
    [[nodiscard]] bool try_write(const Batch& batch, std::chrono::sys_seconds now,
                                 std::chrono::milliseconds patience);
    /// Does what `write` does about the retention, if anything is due and the file is not locked.
    void prune(std::chrono::sys_seconds now);
    /// Whether the first write will migrate the file, which takes a while if it is large.
    bool is_outdated() const;
    /// For another thread, after the first `write`.
    std::unique_ptr<ArchiveReader> open_reader() const;

private:
    struct Open;
    std::unique_ptr<Open> open_;
};

struct ArchivedGame {
    std::int64_t id = 0;
    std::chrono::sys_seconds finished;
    /// The room as the game ended. It also reads as a `state` message.
    std::string_view json;
    /// The id in its link. Empty in a file from before games had links.
    std::string_view link;
};

/// Oldest first. Changes nothing, and works while a relay runs. Throws `StorageError`, also at the
/// first damaged game.
void read_archive(const std::filesystem::path& folder,
                  const std::function<void(const ArchivedGame&)>& visit);

}  // namespace gomoku
