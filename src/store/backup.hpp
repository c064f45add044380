#pragma once

#include <filesystem>

#include "examination.hpp"

namespace gomoku {

/// Copies a relay's data as of one moment into one file, for its owner alone, whether or not the
/// relay runs. An older file gives way only to a copy that is on the disk and has passed `examine`,
/// whose result is returned. Throws `StorageError`.
Examination back_up(const std::filesystem::path& folder, const std::filesystem::path& output,
                    const ContentChecks& checks);

}  // namespace gomoku
