#include "stored_file.hpp"

#include <fstream>
#include <sstream>

namespace gomoku::client {

std::optional<std::string> read_whole_file(const std::filesystem::path& file) {
    const std::ifstream input(file, std::ios::binary);
    if (!input) return std::nullopt;
    std::ostringstream text;
    text << input.rdbuf();
    return text.str();
}

std::filesystem::path damaged_path(const std::filesystem::path& file) {
    return file.string() + ".damaged";
}

std::error_code set_aside_damaged(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::rename(file, damaged_path(file), error);
    return error;
}

}  // namespace gomoku::client
