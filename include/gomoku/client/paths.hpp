#pragma once

#include <filesystem>

namespace gomoku::client {

/// What ships with the programs: `../share/gomoku`, from where the running one stands.
std::filesystem::path resource_folder();

/// The user's own, by the XDG rules. They need not exist.
std::filesystem::path preferences_file();
std::filesystem::path backgrounds_folder();
std::filesystem::path unfinished_games_folder();

}  // namespace gomoku::client
