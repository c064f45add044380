#pragma once

// What things are called, in the current language.

#include <string>
#include <vector>

#include "gomoku/i18n/translate.hpp"
#include "gomoku/room/room_state.hpp"

namespace gomoku::present {

/// Joins the parts that are not empty with dots.
std::string dotted(const std::vector<std::string>& parts);

std::string label(Colour colour);
std::string label(Rule rule);
std::string label(Option option);
/// What it takes to win, in a line.
std::string meaning(Rule rule);
/// Such as `Renju · 15×15 · Swap2 · 5+3`.
std::string summary(const Settings& settings);
/// Such as `3 days a move`.
std::string days_text(int days);
std::string moves_text(std::size_t count);
std::string clock_text(Millis remaining);
/// Wins, and a half for each draw.
std::string score_text(const Player& player);
std::string move_text(Move move, int size);
std::string hint_text(const Reply& advice, int size);
std::string advice_text(const GameAction& advice, int size);

std::string name_or_guest(const std::string& name);
std::string player_name(const RoomState& state, Seat seat);
std::string speaker(const RoomState& state, const ChatLine& line);
/// "left", "disconnected" ("away" over days) or "out"; empty for a player who is there and playing.
std::string absence(const RoomState& state, Seat seat);

/// For a lobby: who is in the room, and how far it has got.
std::string player_names(const RoomSummary& room);
std::string occupancy(const RoomSummary& room);

}  // namespace gomoku::present
