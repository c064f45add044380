#include "gomoku/client/preferences.hpp"

#include "gomoku/protocol/schema.hpp"
#include "gomoku/store/folder.hpp"

#include "stored_file.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<client::Preferences> =
    fields(json::omissible("name", &client::Preferences::name),
           json::omissible("host", &client::Preferences::host),
           json::omissible("room", &client::Preferences::room),
           json::omissible("settings", &client::Preferences::settings),
           json::omissible("language", &client::Preferences::language),
           json::omissible("background", &client::Preferences::background),
           json::omissible("sound", &client::Preferences::sound),
           json::omissible("move_numbers", &client::Preferences::move_numbers),
           json::omissible("computer_rule", &client::Preferences::computer_rule),
           json::omissible("computer_opener", &client::Preferences::computer_opener),
           json::omissible("computer_opening", &client::Preferences::computer_opening),
           json::omissible("pictures", &client::Preferences::pictures),
           json::omissible("renju_puzzles", &client::Preferences::renju_puzzles),
           json::omissible("offers_lesson", &client::Preferences::offers_lesson),
           json::omissible("lesson_step", &client::Preferences::lesson_step),
           json::omissible("records_folder", &client::Preferences::records_folder));

namespace client {

namespace fs = std::filesystem;

LoadedPreferences load_preferences(const fs::path& file) {
    const auto text = read_whole_file(file);
    if (!text) return {};
    try {
        const auto preferences = json::from_text<Preferences>(*text);
        if (const auto refused = check(preferences.settings)) throw JsonError(refused->message);
        return {preferences, std::nullopt};
    } catch (const JsonError& error) {
        set_aside_damaged(file);
        return {{}, error.what()};
    }
}

void save_preferences(const Preferences& preferences, const fs::path& file) {
    replace_file(file, json::text_of(preferences) + '\n');
}

}  // namespace client
}  // namespace gomoku
