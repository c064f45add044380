#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/store/database.hpp"

#include "club_table.hpp"
#include "sqlite.hpp"

namespace gomoku {

/// The store knows nothing of what its text means, so it hands each piece to one of these, which
/// throws `std::runtime_error` if it makes no sense. Any may be left empty.
struct ContentChecks {
    /// Gives a reader that starts with no objects.
    std::function<std::function<void(const JournalEntry&)>()> new_log_reader;
    std::function<void(std::string_view room, std::string_view json)> sleeping_room;
    std::function<void(const ArchivedGame&)> game;
    std::function<void(const std::vector<std::string>& rows)> club;
};

struct Damage {
    enum class Part : std::uint8_t { wal, structure, log, row };

    Part part = Part::structure;
    std::string finding;
    /// For a row: an SQL statement that deletes it.
    std::string removal;
};

struct Examination {
    std::int64_t format = 0;
    std::int64_t log_entries = 0;
    std::int64_t sleeping_rooms = 0;
    std::int64_t games = 0;
    std::int64_t players = 0;
    std::vector<Damage> faults;
};

/// Reads all of the file and its WAL, changes nothing, and works while a relay runs. Throws
/// `StorageError` only for what is not damage, such as a file that is another program's.
Examination examine(const std::filesystem::path& file, const ContentChecks& checks);

/// Throws `DamageError` for the first fault that SQLite's `integrity_check` or `quick_check` finds.
void require_structure(sqlite::Connection& connection, const char* pragma);

}  // namespace gomoku
