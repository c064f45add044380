#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "gomoku/core/spelling.hpp"

namespace gomoku {

enum class Language : std::uint8_t { english, chinese };

constexpr auto spellings(Language) {
    return spelled("en", "zh_CN");
}

/// Takes a locale's name or a language tag: `zh`, `zh-CN`, `zh_CN.UTF-8`, `en_GB`.
std::optional<Language> language_named(std::string_view name);

/// By LANGUAGE, LC_ALL, LC_MESSAGES and LANG; English if they name nothing that we have.
Language system_language();

/// The catalogues are inside the program. Given a folder, it loads `LANGUAGE/LC_MESSAGES/gomoku.mo`
/// from under that instead. Use from one thread only.
void set_language(Language language, const std::filesystem::path& catalogues = {});
Language current_language();

/// The text in the current language, or as it is if the catalogue lacks it.
std::string tr(const std::string& text);

/// Fills in `{}` or `{0}`. Only the text is a format, so arguments may be anything.
template <class First, class... Rest>
std::string tr(const std::string& text, const First& first, const Rest&... rest) {
    return fmt::format(fmt::runtime(tr(text)), first, rest...);
}

}  // namespace gomoku
