#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/wire.hpp"

namespace gomoku::test {

/// What the first release's own programs wrote. Never edit or regenerate these files.
inline const std::filesystem::path first_release = GOMOKU_SOURCE_DIR "/test/release/1";

/// A copy that a test may change.
struct ReleasedFiles : TemporaryFolder {
    ReleasedFiles() { copy(first_release, path(), std::filesystem::copy_options::recursive); }

    std::filesystem::path relay_data() const { return path() / "relay"; }
    Words environment() const {
        return {"XDG_DATA_HOME=" + (path() / "data").string(),
                "XDG_CONFIG_HOME=" + (path() / "config").string()};
    }
};

inline std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream input(text);
    for (std::string line; std::getline(input, line);) lines.push_back(line);
    return lines;
}

/// A later release may add fields, which released clients ignore, but may change none.
inline bool has_all_of(const Json& actual, const Json& released) {
    if (actual.is_object() && released.is_object()) {
        return std::ranges::all_of(released.get_object(), [&](const auto& field) {
            const Json* found = actual.get_object().if_contains(field.key());
            return found && has_all_of(*found, field.value());
        });
    }
    if (actual.is_array() && released.is_array()) {
        return std::ranges::equal(actual.get_array(), released.get_array(), has_all_of);
    }
    return actual == released;
}

inline void require_all_of(const Json& actual, const Json& released) {
    CAPTURE(serialize(actual), serialize(released));
    REQUIRE(has_all_of(actual, released));
}

}  // namespace gomoku::test
