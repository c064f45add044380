#pragma once

#include <optional>

#include "gomoku/i18n/translate.hpp"

namespace gomoku {

/// While it lasts, `tr` on this thread speaks this language, whatever `set_language` was told.
/// For a relay, which answers each page in its own. Safe on any thread.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    LanguageScope(const LanguageScope&) = delete;
    LanguageScope& operator=(const LanguageScope&) = delete;
    ~LanguageScope();

private:
    std::optional<Language> outer_;
};

}  // namespace gomoku
