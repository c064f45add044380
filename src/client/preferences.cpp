#include "gomoku/client/preferences.hpp"

#include <fstream>
#include <sstream>

#include <unistd.h>

#include "gomoku/protocol/schema.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<client::Preferences> =
    std::tuple{json::omissible("name", &client::Preferences::name),
               json::omissible("host", &client::Preferences::host),
               json::omissible("room", &client::Preferences::room),
               json::omissible("settings", &client::Preferences::settings),
               json::omissible("language", &client::Preferences::language),
               json::omissible("background", &client::Preferences::background),
               json::omissible("sound", &client::Preferences::sound),
               json::omissible("move_numbers", &client::Preferences::move_numbers)};

namespace client {

namespace fs = std::filesystem;

LoadedPreferences load_preferences(const fs::path& file) {
    const std::ifstream input(file, std::ios::binary);
    if (!input) return {};
    std::ostringstream text;
    text << input.rdbuf();
    try {
        Preferences preferences;
        json::read_fields(json::parse_object(text.str()), preferences);
        if (const auto refused = check(preferences.settings)) throw JsonError(refused->message);
        return {preferences, std::nullopt};
    } catch (const JsonError& error) {
        std::error_code ignored;
        fs::rename(file, file.string() + ".damaged", ignored);
        return {{}, error.what()};
    }
}

void save_preferences(const Preferences& preferences, const fs::path& file) {
    fs::create_directories(file.parent_path());
    // Named for this process, since two windows may save at once.
    const fs::path draft = file.string() + "." + std::to_string(getpid());
    std::ofstream output(draft, std::ios::binary);
    output << serialize(json::write(preferences)) << '\n';
    output.close();
    if (!output) {
        fs::remove(draft);
        throw std::runtime_error("cannot write " + draft.string());
    }
    fs::rename(draft, file);
}

}  // namespace client
}  // namespace gomoku
