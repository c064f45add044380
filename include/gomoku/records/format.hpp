#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "gomoku/core/spelling.hpp"

namespace gomoku::records {

enum class Format : std::uint8_t { json, sgf, psq, moves, lib, pos, rif, playok, rec, c5 };

constexpr auto spellings(Format) {
    return spelled("json", "sgf", "psq", "moves", "lib", "pos", "rif", "playok", "rec", "c5");
}

constexpr bool is_writable(Format format) {
    return format <= Format::moves;
}

/// What a file's name suggests, with `.txt` for a move string; nothing if it is not one of ours.
/// This is for file lists and for saving. Reading goes by content alone.
std::optional<Format> format_by_extension(const std::filesystem::path& file);

}  // namespace gomoku::records
