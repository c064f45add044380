#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace gomoku {

using AppendText = std::function<void(std::string_view)>;

/// As `save_document`, for content that `produce` appends in pieces, each a write to the disk.
/// If `produce` throws, the old file stays as it was.
void stream_document(const std::filesystem::path& file,
                     const std::function<void(const AppendText&)>& produce);

}  // namespace gomoku
