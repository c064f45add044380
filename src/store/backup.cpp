#include "backup.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "games_file.hpp"
#include "read_only_file.hpp"
#include "wal_file.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;

/// A relay stops when its disk is full, so a backup on the same one leaves it this much.
constexpr std::uintmax_t space_left_to_relay = std::uintmax_t{32} << 20;

StorageError cannot_write(const fs::path& file, const std::string& cause) {
    return StorageError{"cannot write to " + file.string() + ": " + cause};
}

StorageError cannot_write(const fs::path& file, int error) {
    return cannot_write(file, std::generic_category().message(error));
}

class Descriptor {
public:
    Descriptor(const fs::path& file, int flags)
        : number_(open(file.c_str(), flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0600)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    int number() const { return number_; }
    /// Otherwise it takes the lock. That is on a byte beyond any that SQLite uses, since on a network
    /// file system `flock` would shut SQLite out.
    bool is_locked_elsewhere() const {
        struct flock byte{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 62, .l_len = 1};
        return fcntl(number_, F_OFD_SETLK, &byte) != 0 && errno == EAGAIN;
    }

private:
    int number_;
};

/// The copy until it is finished. Its name is always the same, so that the next backup clears away
/// what a killed one left.
class Draft {
public:
    explicit Draft(fs::path target)
        : target_(std::move(target)), file_(cleared(), O_RDWR | O_CREAT | O_EXCL) {
        if (file_.number() < 0) throw cannot_write(target_, errno);
        if (file_.is_locked_elsewhere()) throw in_use();
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (!finished_) remove();
    }

    const fs::path& path() const { return path_; }

    void empty() const {
        if (ftruncate(file_.number(), 0) != 0) throw cannot_write(target_, errno);
    }

    void finish() {
        if (fsync(file_.number()) != 0 || rename(path_.c_str(), target_.c_str()) != 0)
            throw cannot_write(target_, errno);
        finished_ = true;
        // Some file systems cannot sync a folder.
        fsync(Descriptor(target_.parent_path(), O_RDONLY).number());
    }

private:
    StorageError in_use() const { return cannot_write(target_, "another backup is writing it"); }

    const fs::path& cleared() const {
        if (Descriptor(path_, O_RDWR).is_locked_elsewhere()) throw in_use();
        remove();
        return path_;
    }

    void remove() const {
        unlink(journal_.c_str());
        unlink(path_.c_str());
    }

    fs::path target_;
    fs::path path_ = target_.string() + ".partial";
    fs::path journal_ = path_.string() + "-journal";
    Descriptor file_;
    bool finished_ = false;
};

/// Where the output really is, if it may be replaced.
fs::path checked_target(const fs::path& output, const fs::path& source) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(output), error);
    if (error) throw cannot_write(output, error.value());
    if (!target.has_filename() || (fs::exists(target) && !fs::is_regular_file(target)))
        throw cannot_write(output, "it is not a plain file");
    for (const fs::path& own : {source, wal::path_for(source), wal::index_path_for(source),
                                source.parent_path() / "relay.lock"}) {
        if (target == fs::weakly_canonical(own))
            throw cannot_write(output, "it is one of the relay's own files");
    }
    if (fs::exists(wal::path_for(target)))
        throw cannot_write(output, "it has a -wal file, so it is in use, or was when its program died");
    return target;
}

void require_space(sqlite::Connection& source, const fs::path& target) {
    struct stat from{};
    struct stat to{};
    const bool same_disk = stat(source.file().c_str(), &from) == 0 &&
                           stat(target.parent_path().c_str(), &to) == 0 && from.st_dev == to.st_dev;
    const std::uintmax_t needed =
        (source.number("PRAGMA page_count") - source.number("PRAGMA freelist_count")) *
            source.number("PRAGMA page_size") +
        space_left_to_relay;
    std::error_code unknown;
    const std::uintmax_t available = fs::space(target.parent_path(), unknown).available;
    if (!same_disk || available >= needed) return;
    throw cannot_write(target, "the relay's own disk would fill up (" +
                                   std::to_string(needed >> 20) + " MiB needed, " +
                                   std::to_string(available >> 20) + " MiB free)");
}

/// Unlike SQLite's backup API, which starts over at each of the relay's commits, this is one read.
/// It also leaves out free pages, and so the old bytes in them.
void copy_into(sqlite::Connection& source, const Draft& draft, const fs::path& target) {
    draft.empty();
    try {
        sqlite::Statement(source, "VACUUM INTO ?").with(draft.path().native()).step();
    } catch (const sqlite::Failure& failure) {
        if (failure.cause() == sqlite::Failure::Cause::constraint)
            throw DamageError(source.file(), "its rows cannot be copied");
        if (failure.cause() != sqlite::Failure::Cause::output) throw;
        throw cannot_write(target, "the disk is full, or has failed");
    }
}

}  // namespace

Examination back_up(const fs::path& folder, const fs::path& output, const ContentChecks& checks) {
    ReadOnlyFile source(games_file_in(folder));
    source.check_wal();
    const fs::path target = checked_target(output, source.path());
    Draft draft(target);
    source.read([&](sqlite::Connection& connection) {
        {
            const sqlite::Transaction snapshot(connection, sqlite::Transaction::Kind::read);
            const std::int64_t format = games_file::checked_format(connection);
            games_file::check_schema(connection, format);
            if (format == 0) throw StorageError(source.path().string() + " has nothing in it yet");
        }
        require_space(connection, target);
        // Copying would pass over rows that a damaged page has lost, and the copy would look sound.
        const auto faults = structure_faults(connection, "PRAGMA quick_check(1)");
        if (!faults.empty()) throw DamageError(source.path(), faults.front());
        copy_into(connection, draft, target);
    });
    Examination copy = examine(draft.path(), checks);
    if (!copy.faults.empty()) throw DamageError(source.path(), copy.faults.front().finding);
    draft.finish();
    return copy;
}

}  // namespace gomoku
