#include "gomoku/client/paths.hpp"

#include <cstdlib>

#include "gomoku/core/text.hpp"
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

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home && *home != '\0' ? home : "/";
}

fs::path typed_path(std::string_view typed, const fs::path& folder) {
    std::string text = printable(typed);
    if (text.size() > 1 && text.front() == text.back() &&
        (text.front() == '"' || text.front() == '\'')) {
        text = text.substr(1, text.size() - 2);
    }
    if (text == "~" || text.starts_with("~/")) text.replace(0, 1, home_folder().string());
    return (folder / text).lexically_normal();
}

fs::path my_games_folder() {
    return user_data_folder() / "games";
}

fs::path player_keys_folder() {
    return user_data_folder() / "keys";
}

fs::path bot_keys_folder() {
    return user_data_folder() / "bots";
}

fs::path hosted_relay_folder() {
    return user_data_folder() / "hosted";
}

fs::path puzzles_folder() {
    return user_data_folder() / "puzzles";
}

fs::path unfinished_games_folder() {
    return user_data_folder() / "unfinished";
}

}  // namespace gomoku::client
