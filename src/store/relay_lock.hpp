#pragma once

#include <cstdint>
#include <filesystem>

#include "gomoku/store/folder.hpp"

namespace gomoku {

/// What the last relay knew of the folder's `games.db`, which a damaged file cannot say itself.
enum class FileState : std::uint8_t {
    unknown,
    /// It had tables, so without them it is not new but has lost them.
    written,
    /// A write met damage.
    damaged,
};

/// `relay.lock`, which keeps other relays out of a folder, and holds its `FileState`.
class RelayLock {
public:
    static constexpr const char* name = "relay.lock";

    /// Makes the folder if need be. Throws `StorageError`.
    explicit RelayLock(const std::filesystem::path& folder);

    static FileState state_in(const std::filesystem::path& folder);
    /// A failure is passed over, since the state only sharpens the checks.
    void set_state(FileState state);

private:
    std::filesystem::path folder_;
    FileLock lock_;
};

}  // namespace gomoku
