#include "gomoku/i18n/translate.hpp"

#include <array>
#include <cstdlib>
#include <locale>
#include <sstream>
#include <utility>

#include <boost/locale/gnu_gettext.hpp>

#include "gomoku/core/embedded.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/i18n/language_scope.hpp"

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

ActiveLanguage load(Language language, const std::filesystem::path& catalogues) {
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
    return {language, std::locale(std::locale::classic(),
                                  boost::locale::gnu_gettext::create_messages_facet<char>(info))};
}

std::optional<Language>& scoped() {
    thread_local std::optional<Language> language;
    return language;
}

const ActiveLanguage& spoken() {
    const std::optional<Language> language = scoped();
    if (!language) return current();
    static const std::array all{load(Language::english, {}), load(Language::chinese, {})};
    return all[static_cast<std::size_t>(*language)];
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
    current() = load(language, catalogues);
}

LanguageScope::LanguageScope(Language language) : outer_(std::exchange(scoped(), language)) {}

LanguageScope::~LanguageScope() {
    scoped() = outer_;
}

Language current_language() {
    return spoken().language;
}

std::string tr(const std::string& text) {
    const std::locale& holder = spoken().holder;
    // The empty string would look up the catalogue's header.
    if (text.empty() || !std::has_facet<Catalogue>(holder)) return text;
    const char* found = std::use_facet<Catalogue>(holder).get(0, nullptr, text.c_str());
    return found ? found : text;
}

}  // namespace gomoku
