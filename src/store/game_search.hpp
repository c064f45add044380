#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/store/database.hpp"

#include "read_only_file.hpp"

namespace gomoku {

/// A game must meet all that is set.
struct GameFilter {
    /// Canonical.
    std::optional<std::string> room;
    /// A player's whole name. The case of ASCII letters does not count.
    std::optional<std::string> name;
    std::optional<std::chrono::sys_seconds> since;
};

/// Their ids, in order. From the indexes alone, in a format that has them.
std::vector<std::int64_t> find_games(ReadOnlyFile& file, const GameFilter& filter);

/// Passes over those that are not there. A damaged one goes to `on_damage`, with its id and the
/// cause. The file is not being read during either call, so they may take their time.
void read_games(ReadOnlyFile& file, const std::vector<std::int64_t>& ids,
                const std::function<void(const ArchivedGame&)>& visit,
                const std::function<void(std::int64_t, const std::string&)>& on_damage);

}  // namespace gomoku
