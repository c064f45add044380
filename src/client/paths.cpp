#include "gomoku/client/paths.hpp"

#include <cstdlib>

namespace gomoku::client {
namespace {

namespace fs = std::filesystem;

fs::path xdg_folder(const char* variable, const char* under_home) {
    const char* chosen = std::getenv(variable);
    if (chosen && fs::path(chosen).is_absolute()) return fs::path(chosen) / "gomoku";
    const char* home = std::getenv("HOME");
    return fs::path(home ? home : ".") / under_home / "gomoku";
}

}  // namespace

fs::path resource_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "gomoku";
}

fs::path preferences_file() {
    return xdg_folder("XDG_CONFIG_HOME", ".config") / "client.json";
}

fs::path backgrounds_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share") / "backgrounds";
}

}  // namespace gomoku::client
