#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/records/write.hpp"

#include "records/collector.hpp"

/// Detection, reading and writing for each format. A reader is given the collector's source, and a
/// `ParseError` that escapes it fails the file. Text is already decoded, with `\n` line ends.
namespace gomoku::records {

std::optional<Format> text_format(std::string_view text);

bool looks_like_sgf(std::string_view text);
void read_sgf(std::string_view text, Collector& collector);
void write_sgf(const Record& record, const Sink& sink);

bool looks_like_psq(std::string_view text);
void read_psq(std::string_view text, Collector& collector);
std::string write_psq(const Record& record);

bool looks_like_rec(std::string_view text);
void read_rec(std::string_view text, int size, std::string_view file_name, Collector& collector);

bool looks_like_json(std::string_view text);
void read_json(std::string_view text, Collector& collector);
/// One element of the array of games.
std::string write_json(const Record& record);

bool looks_like_moves(std::string_view text);
void read_moves(std::string_view text, int size, Collector& collector);
std::string write_moves(const Record& record);
/// Throws a `ParseError` at `where` unless the text is a move string and nothing else.
std::vector<Move> moves_in(std::string_view text, int size, std::string_view where);

bool looks_like_link(std::string_view text);
void read_links(std::string_view text, int size, Collector& collector);

bool looks_like_c5(std::string_view text);
void read_c5(std::string_view text, Collector& collector);

bool looks_like_rif(std::string_view text);
void read_rif(std::string_view text, Collector& collector);

bool looks_like_playok(std::string_view text);
void read_playok(std::string_view text, int size, Collector& collector);
/// The text that a PlayOK link carries; nothing if this is no such link.
std::optional<std::string> unpack_playok_link(std::string_view text);

bool has_renlib_header(std::string_view bytes);
bool looks_like_old_renlib(std::string_view bytes);
void read_renlib(std::string_view bytes, const std::string& encoding, Collector& collector);

bool looks_like_pos(std::string_view bytes);
void read_pos(std::string_view bytes, Collector& collector);

}  // namespace gomoku::records
