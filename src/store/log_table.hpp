#pragma once

#include <functional>

#include "gomoku/store/database.hpp"

#include "sqlite.hpp"

namespace gomoku {

void append_to_log(sqlite::StatementCache& sql, const JournalEntry& entry);

/// Oldest first, in any format. Throws `DamageError` at an entry that fails its checksum.
void read_log_table(sqlite::Connection& connection,
                    const std::function<void(const JournalEntry&)>& visit);

DamageError damaged_entry(const std::filesystem::path& file, const JournalEntry& entry,
                          const std::string& cause);

}  // namespace gomoku
