#pragma once

#include <filesystem>
#include <string_view>

namespace gomoku::client {

/// What ships with the programs: `../share/gomoku`, from where the running one stands.
std::filesystem::path resource_folder();

/// The user's own, by the XDG rules. They need not exist.
std::filesystem::path preferences_file();
std::filesystem::path backgrounds_folder();
std::filesystem::path unfinished_games_folder();
std::filesystem::path my_games_folder();
std::filesystem::path player_keys_folder();
std::filesystem::path bot_keys_folder();
std::filesystem::path hosted_relay_folder();
std::filesystem::path puzzles_folder();

std::filesystem::path home_folder();
/// A path as people type it: it may be in quotes, start with `~`, or be relative to `folder`.
std::filesystem::path typed_path(std::string_view typed, const std::filesystem::path& folder);

}  // namespace gomoku::client
