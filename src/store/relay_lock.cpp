#include "relay_lock.hpp"

#include <fstream>
#include <string>
#include <utility>

namespace gomoku {
namespace {

FileLock lock_folder(const std::filesystem::path& folder) {
    if (auto lock = FileLock::take(folder / RelayLock::name)) return std::move(*lock);
    throw StorageError("another relay is already using " + folder.string() +
                       ": stop it, or choose another folder with --data");
}

}  // namespace

RelayLock::RelayLock(const std::filesystem::path& folder)
    : folder_(folder), lock_(lock_folder(folder)) {}

FileState RelayLock::state_in(const std::filesystem::path& folder) {
    std::string word;
    std::ifstream(folder / name) >> word;
    if (word == "written") return FileState::written;
    return word == "damaged" ? FileState::damaged : FileState::unknown;
}

void RelayLock::set_state(FileState state) {
    if (state == state_in(folder_)) return;
    std::ofstream file(folder_ / name);
    if (state != FileState::unknown)
        file << (state == FileState::written ? "written\n" : "damaged\n");
}

}  // namespace gomoku
