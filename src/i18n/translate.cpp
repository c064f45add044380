#include "gomoku/i18n/translate.hpp"

#include <cstdlib>
#include <locale>
#include <sstream>

#include <boost/locale/gnu_gettext.hpp>

#include "gomoku/core/embedded.hpp"
#include "gomoku/core/text.hpp"

namespace gomoku {

/// Made by the build.
std::span<const EmbeddedFile> catalogue_files();

namespace {

using Catalogue = boost::locale::message_format<char>;

struct ActiveLanguage {
    Language language = Language::english;
    /// Owns the catalogue, as a facet.
    std::locale holder = std::locale::classic();
};

ActiveLanguage& current() {
    static ActiveLanguage instance;
    return instance;
}

std::vector<char> built_in(Language language) {
    for (const EmbeddedFile& file : catalogue_files()) {
        if (file.name == std::string(name_of(language)) + ".mo")
            return {file.bytes.begin(), file.bytes.end()};
    }
    return {};
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

}  // namespace

std::optional<Language> language_named(std::string_view name) {
    const std::string code = lower_case(std::string(name.substr(0, name.find_first_of("_-.@"))));
    if (code == "zh") return Language::chinese;
    if (code == "en" || code == "c" || code == "posix") return Language::english;
    return std::nullopt;
}

Language system_language() {
    std::istringstream preferred(environment("LANGUAGE"));
    for (std::string name; std::getline(preferred, name, ':');) {
        if (const auto language = language_named(name)) return *language;
    }
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string name = environment(variable);
        if (!name.empty()) return language_named(name).value_or(Language::english);
    }
    return Language::english;
}

void set_language(Language language, const std::filesystem::path& catalogues) {
    boost::locale::gnu_gettext::messages_info info;
    info.language = name_of(language);
    info.encoding = "UTF-8";
    info.paths.push_back(catalogues.string());
    if (catalogues.empty()) {
        info.callback = [language](const std::string&, const std::string&) {
            return built_in(language);
        };
    }
    info.domains.emplace_back("gomoku");
    current() = {language,
                 std::locale(std::locale::classic(),
                             boost::locale::gnu_gettext::create_messages_facet<char>(info))};
}

Language current_language() {
    return current().language;
}

std::string tr(const std::string& text) {
    // The empty string would look up the catalogue's header.
    if (text.empty() || !std::has_facet<Catalogue>(current().holder)) return text;
    const char* found = std::use_facet<Catalogue>(current().holder).get(0, nullptr, text.c_str());
    return found ? found : text;
}

}  // namespace gomoku
