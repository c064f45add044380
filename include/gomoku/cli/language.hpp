#pragma once

#include <string>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/i18n/translate.hpp"

namespace gomoku::cli {

/// The value of `--lang`.
inline Language language(const std::string& name) {
    if (const auto named = language_named(name)) return *named;
    throw UsageError("--lang must be en or zh_CN, not '" + name + "'");
}

}  // namespace gomoku::cli
