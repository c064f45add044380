#include "sqlite.hpp"

#include <algorithm>
#include <span>
#include <system_error>
#include <utility>

#include <sqlite3.h>

#include "checksum.hpp"

namespace gomoku::sqlite {
namespace {

/// Absolute, with what means something in a URI escaped.
std::string uri_of(const std::filesystem::path& file) {
    std::string uri = "file://";
    for (const char c : std::filesystem::absolute(file).string()) {
        uri += c == '%' ? "%25" : c == '?' ? "%3F" : c == '#' ? "%23" : std::string(1, c);
    }
    return uri;
}

void checksum_function(sqlite3_context* context, int count, sqlite3_value** values) {
    Checksum sum;
    for (sqlite3_value* value : std::span(values, count)) {
        if (sqlite3_value_type(value) == SQLITE_INTEGER) {
            sum.add(sqlite3_value_int64(value));
            continue;
        }
        const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
        sum.add(std::string_view(bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))));
    }
    sqlite3_result_int64(context, sum.value());
}

Failure::Cause cause_of(int result, int extended) {
    using enum Failure::Cause;
    if (result == SQLITE_BUSY) return locked;
    if (result == SQLITE_CONSTRAINT) return constraint;
    if (result == SQLITE_FULL || result == SQLITE_IOERR) return output;
    return extended == SQLITE_READONLY_CANTINIT || extended == SQLITE_READONLY_RECOVERY
               ? read_only_index
               : other;
}

sqlite3_file* file_of(sqlite3* handle) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    return file;
}

}  // namespace

Connection::Connection(std::filesystem::path file, bool writable, bool in_memory)
    : Connection(std::move(file),
                 (std::string(writable ? "mode=rwc" : "mode=ro") + (in_memory ? "&vfs=memdb" : ""))
                     .c_str()) {}

Connection::Connection(std::filesystem::path file, const char* parameters)
    : file_(std::move(file)), handle_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(
        (uri_of(file_) + '?' + parameters).c_str(), &opened,
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX,
        nullptr);
    handle_.reset(opened);
    check(result);
    set_lock_timeout(usual_lock_timeout);
    check(sqlite3_create_function(opened, "checksum", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                  nullptr, checksum_function, nullptr, nullptr));
}

void Connection::execute(const char* statements) {
    check(sqlite3_exec(handle_.get(), statements, nullptr, nullptr, nullptr));
}

std::int64_t Connection::number(const char* query) {
    Statement statement(*this, query);
    return statement.step() ? statement.number(0) : 0;
}

std::string Connection::header() {
    sqlite3_file* file = file_of(handle_.get());
    sqlite3_int64 size = 0;
    if (file && file->pMethods && file->pMethods->xFileSize(file, &size) == SQLITE_OK) {
        std::string bytes(std::min<sqlite3_int64>(size, 100), '\0');
        if (file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0) ==
            SQLITE_OK)
            return bytes;
    }
    throw StorageError("cannot read " + file_.string());
}

void Connection::set_lock_timeout(std::chrono::milliseconds timeout) {
    sqlite3_busy_timeout(handle_.get(), static_cast<int>(timeout.count()));
}

void Connection::keep_wal_on_close() {
    sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void Connection::try_checkpoint() {
    sqlite3_wal_checkpoint_v2(handle_.get(), "main", SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
}

void Connection::try_sync() {
    sqlite3_file* file = file_of(handle_.get());
    file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
}

void Connection::check(int result) const {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
    std::string cause = sqlite3_errmsg(handle_.get());
    // SQLite calls a bad number in the header an unsupported format.
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB || cause == "unsupported file format")
        throw DamageError(file_, cause);
    if (result == SQLITE_IOERR || result == SQLITE_CANTOPEN) {
        const int error = sqlite3_system_errno(handle_.get());
        cause += error != 0 ? ": " + std::generic_category().message(error) : ": is the disk full?";
    }
    throw Failure("cannot use " + file_.string() + ": " + cause,
                  cause_of(result, sqlite3_extended_errcode(handle_.get())));
}

Transaction::Transaction(Connection& connection, Kind kind) : connection_(connection) {
    connection_.execute(kind == Kind::write ? "BEGIN IMMEDIATE" : "BEGIN");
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
