#include "sqlite.hpp"

#include <system_error>
#include <utility>

#include <sqlite3.h>

#include "gomoku/store/folder.hpp"

namespace gomoku::sqlite {

Connection::Connection(std::filesystem::path file, bool writable, bool in_memory)
    : file_(std::move(file)), handle_(nullptr, sqlite3_close) {
    const int mode = writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    sqlite3* opened = nullptr;
    // Absolute, so that no name is taken for a URI.
    const int result = sqlite3_open_v2(std::filesystem::absolute(file_).c_str(), &opened,
                                       mode | SQLITE_OPEN_NOMUTEX, in_memory ? "memdb" : nullptr);
    handle_.reset(opened);
    check(result);
    sqlite3_busy_timeout(opened, 5000);
}

void Connection::execute(const char* statements) {
    check(sqlite3_exec(handle_.get(), statements, nullptr, nullptr, nullptr));
}

std::int64_t Connection::number(const char* query) {
    Statement statement(*this, query);
    return statement.step() ? statement.number(0) : 0;
}

void Connection::check(int result) const {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
    std::string cause = sqlite3_errmsg(handle_.get());
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB) {
        throw StorageError(file_.string() + " is damaged (" + cause +
                           "): restore it from a backup, or move it away");
    }
    if (result == SQLITE_IOERR || result == SQLITE_CANTOPEN) {
        const int error = sqlite3_system_errno(handle_.get());
        cause += error != 0 ? ": " + std::generic_category().message(error) : ": is the disk full?";
    }
    throw StorageError("cannot use " + file_.string() + ": " + cause);
}

Transaction::Transaction(Connection& connection) : connection_(connection) {
    connection_.execute("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    sqlite3* handle = connection_.handle_.get();
    if (sqlite3_get_autocommit(handle) == 0)
        sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
}

Statement::Statement(Connection& connection, const char* text)
    : connection_(connection), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    connection_.check(sqlite3_prepare_v2(connection_.handle_.get(), text, -1, &prepared, nullptr));
    handle_.reset(prepared);
}

bool Statement::step() {
    const int result = sqlite3_step(handle_.get());
    connection_.check(result);
    return result == SQLITE_ROW;
}

std::int64_t Statement::number(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

std::string_view Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
}

void Statement::bind(int index, std::int64_t value) {
    connection_.check(sqlite3_bind_int64(handle_.get(), index, value));
}

void Statement::bind(int index, std::string_view value) {
    connection_.check(sqlite3_bind_text(handle_.get(), index, value.empty() ? "" : value.data(),
                                        static_cast<int>(value.size()), SQLITE_STATIC));
}

}  // namespace gomoku::sqlite
