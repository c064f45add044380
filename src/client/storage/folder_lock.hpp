#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

namespace gomoku::client {

/// A named lock among the clients that share a folder. Each name is one byte of the same file, so
/// none leaves anything behind. The kernel frees it if the process dies.
class FolderLock {
public:
    /// Nothing if another holds it. Both throw `StorageError`.
    static std::optional<FolderLock> take(const std::filesystem::path& folder,
                                          std::string_view name);
    static FolderLock wait_for(const std::filesystem::path& folder, std::string_view name);

    FolderLock(FolderLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    FolderLock& operator=(FolderLock&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~FolderLock();

private:
    explicit FolderLock(const std::filesystem::path& folder);
    bool lock(std::string_view name, int command) const;

    int descriptor_ = -1;
};

}  // namespace gomoku::client
