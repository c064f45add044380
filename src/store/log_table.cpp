#include "log_table.hpp"

#include "checksum.hpp"
#include "games_file.hpp"
#include "migrations.hpp"

namespace gomoku {
namespace {

std::int64_t checksum_of(const JournalEntry& entry) {
    const auto kind = static_cast<std::int64_t>(entry.kind);
    return Checksum().add(entry.position).add(kind).add(entry.room).add(entry.json).value();
}

}  // namespace

void append_to_log(sqlite::StatementCache& sql, const JournalEntry& entry) {
    sql("INSERT INTO log VALUES (?, ?, ?, ?, ?)", entry.position,
        static_cast<std::int64_t>(entry.kind), entry.room, entry.json, checksum_of(entry))
        .step();
}

void read_log_table(sqlite::Connection& connection,
                    const std::function<void(const JournalEntry&)>& visit) {
    const sqlite::Transaction snapshot(connection, sqlite::Transaction::Kind::read);
    const bool has_checksums = sqlite::format_of(connection) >= games_file::format_with_checksums;
    // Columns are read by index, since one was renamed between formats.
    sqlite::Statement rows(connection, "SELECT * FROM log ORDER BY position");
    while (rows.step()) {
        const JournalEntry entry{rows.number(0), static_cast<EntryKind>(rows.number(1)),
                                 rows.text(2), rows.text(3)};
        if (has_checksums && rows.number(4) != checksum_of(entry))
            throw damaged_entry(connection.file(), entry, "wrong checksum");
        visit(entry);
    }
}

DamageError damaged_entry(const std::filesystem::path& file, const JournalEntry& entry,
                          const std::string& cause) {
    return {file, "log entry " + std::to_string(entry.position) + ": " + cause};
}

}  // namespace gomoku
