#include "gomoku/client/paths.hpp"

#include "gomoku/store/folder.hpp"

namespace gomoku::client {

namespace fs = std::filesystem;

fs::path resource_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "gomoku";
}

fs::path preferences_file() {
    return xdg_folder("XDG_CONFIG_HOME", ".config") / "client.json";
}

fs::path backgrounds_folder() {
    return user_data_folder() / "backgrounds";
}

fs::path unfinished_games_folder() {
    return user_data_folder() / "unfinished";
}

}  // namespace gomoku::client
