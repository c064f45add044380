#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/i18n/translate.hpp"
#include "gomoku/protocol/settings.hpp"

namespace gomoku::client {

/// What the window remembers between runs.
struct Preferences {
    std::string name;
    std::string host;
    std::string room;
    Settings settings;
    /// Unset follows the locale.
    std::optional<Language> language;
    /// The picture's file name, or one of `pictures`.
    std::string background;
    bool sound = true;
    bool move_numbers = false;
    /// For a game against the computer from the home screen. Its level is that of `settings`.
    Rule computer_rule = Rule::freestyle;
    Opener computer_opener = Opener::creator;
    /// The paths of backgrounds that were added from elsewhere.
    std::vector<std::string> pictures;
    /// Goes with `computer_rule`.
    Opening computer_opening = Opening::none;
    bool renju_puzzles = false;
    /// Until the home screen's offer of the first lesson is taken or dismissed.
    bool offers_lesson = true;
    /// Where that lesson goes on, from 0.
    int lesson_step = 0;
    /// Where records were last opened or saved. Empty is the home folder.
    std::string records_folder;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

struct LoadedPreferences {
    Preferences preferences;
    /// Why the file could not be read, if it is there and could not.
    std::optional<std::string> damage;
};

/// A damaged file is set aside as `FILE.damaged`, so that saving does not destroy it.
LoadedPreferences load_preferences(const std::filesystem::path& file);

/// Replaces the file whole or not at all. Throws `std::runtime_error`.
void save_preferences(const Preferences& preferences, const std::filesystem::path& file);

}  // namespace gomoku::client
