#pragma once

#include <cstddef>
#include <cstdint>

namespace gomoku {

/// What a connection speaks unless it asks for another, and the highest that it may ask for.
inline constexpr int protocol_version = 1;
inline constexpr int latest_protocol_version = 2;
inline constexpr std::uint16_t default_port = 31500;
inline constexpr std::uint16_t default_tls_port = 31501;

/// In bytes, without the line's ending. The relay's lines are longer: a state holds a whole game.
inline constexpr std::size_t max_command_bytes = 4096;
inline constexpr std::size_t max_message_bytes = 65536;
inline constexpr std::size_t max_json_depth = 16;

/// In characters.
inline constexpr std::size_t max_name_length = 32;
inline constexpr std::size_t max_chat_length = 300;
inline constexpr std::size_t max_code_length = 24;
inline constexpr std::size_t min_key_length = 32;
inline constexpr std::size_t max_key_length = 128;
inline constexpr std::size_t max_id_length = 32;
inline constexpr std::size_t max_title_length = 60;

inline constexpr std::size_t rooms_per_page = 8;
inline constexpr std::size_t games_per_page = 20;
inline constexpr std::size_t max_qr_bytes = 400;
inline constexpr int max_days = 14;
inline constexpr std::size_t max_followed_rooms = 256;
inline constexpr int max_level = 8;
/// After this many a room only finishes the game in hand.
inline constexpr int max_room_events = 20000;

/// Of a club, and so of a Swiss tournament.
inline constexpr std::size_t max_members = 512;
inline constexpr std::size_t max_round_robin_players = 32;
inline constexpr int max_swiss_rounds = 20;
inline constexpr std::size_t max_names_at_once = 100;
inline constexpr std::size_t max_feeds = 64;
/// A club's homework, the puzzles of each, and a file that they come from.
inline constexpr std::size_t max_assignments = 100;
inline constexpr std::size_t max_homework_puzzles = 50;
inline constexpr std::size_t max_homework_file_bytes = 500'000;
inline constexpr int wrong_tries_before_solution = 3;
/// In characters. A card begins with its short code.
inline constexpr std::size_t tournament_code_length = 8;
inline constexpr std::size_t short_card_length = 10;
inline constexpr std::size_t card_length = 22;

}  // namespace gomoku
