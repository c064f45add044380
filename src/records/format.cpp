#include "gomoku/records/format.hpp"

#include "gomoku/core/text.hpp"

namespace gomoku::records {

std::optional<Format> format_by_extension(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    if (extension.empty()) return std::nullopt;
    if (extension == ".txt") return Format::moves;
    if (extension == ".pgn") return Format::playok;
    return from_name<Format>(extension.substr(1));
}

}  // namespace gomoku::records
