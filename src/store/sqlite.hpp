#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "damage.hpp"

struct sqlite3;
struct sqlite3_stmt;

/// As much of SQLite as the database needs. Every failure is a `StorageError`.
namespace gomoku::sqlite {

/// Any failure but damage.
class Failure : public StorageError {
public:
    enum class Cause : std::uint8_t {
        /// Another connection holds a lock.
        locked,
        /// A reader that may not write to the WAL's index cannot go on without doing so.
        read_only_index,
        constraint,
        /// Of the disk or the file system, which includes a lack of space.
        output,
        other,
    };

    Failure(const std::string& message, Cause cause) : StorageError(message), cause_(cause) {}

    Cause cause() const { return cause_; }

private:
    Cause cause_;
};

class Connection {
public:
    static constexpr std::chrono::milliseconds usual_lock_timeout{5000};

    /// A file `in_memory` is shared by this process's connections to that name, and goes with them.
    Connection(std::filesystem::path file, bool writable, bool in_memory = false);
    /// With the parameters of an SQLite URI, among them `mode`.
    Connection(std::filesystem::path file, const char* parameters);

    const std::filesystem::path& file() const { return file_; }
    void execute(const char* statements);
    /// The first column of the first row.
    std::int64_t number(const char* query);
    /// The file's first 100 bytes, or as many as it has. This does not touch the WAL, and unlike
    /// opening and closing the file, does not drop the locks that this process holds on it.
    std::string header();

    void set_lock_timeout(std::chrono::milliseconds timeout);
    /// Closing will neither copy the WAL into the file nor delete it.
    void keep_wal_on_close();
    /// Copies as much of the WAL into the file as readers allow. A failure loses nothing, since the
    /// pages stay in the WAL, and is not reported.
    void try_checkpoint();
    /// Of the file, not the WAL. The sync that ends a checkpoint meets any failure again.
    void try_sync();

private:
    friend class Statement;
    friend class Transaction;
    friend class WalCheckpointer;

    void check(int result) const;

    std::filesystem::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    enum class Kind : std::uint8_t { read, write };

    explicit Transaction(Connection& connection, Kind kind = Kind::write);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit() { connection_.execute("COMMIT"); }

private:
    Connection& connection_;
};

class Statement {
public:
    Statement(Connection& connection, const char* text);

    /// Starts over with these parameters. Text must outlive the steps that follow.
    template <class... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    /// Calls `visit` with the statement at each row, and leaves no read open.
    template <class Visit>
    void for_each(Visit visit) {
        while (step()) visit(*this);
    }

    /// Returns whether there is a row to read.
    bool step();
    std::int64_t number(int column) const;
    /// Valid until the next step.
    std::string_view text(int column) const;

private:
    void reset();
    void bind(int index, std::int64_t value);
    void bind(int index, std::string_view value);

    Connection& connection_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// Prepares each statement when it is first used.
class StatementCache {
public:
    explicit StatementCache(Connection& connection) : connection_(connection) {}

    /// Gives the statement with these parameters. It is found by the address of `text`, which must
    /// be static.
    template <class... Values>
    Statement& operator()(const char* text, const Values&... values) {
        return prepared_.try_emplace(text, connection_, text).first->second.with(values...);
    }

private:
    Connection& connection_;
    std::unordered_map<const char*, Statement> prepared_;
};

}  // namespace gomoku::sqlite
