#pragma once

// What the window and the terminal both say, in the current language.

#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/session.hpp"
#include "gomoku/engine/external_engine.hpp"
#include "gomoku/i18n/translate.hpp"

namespace gomoku::client {

/// Joins the parts that are not empty with dots.
std::string dotted(const std::vector<std::string>& parts);

std::string label(Colour colour);
std::string label(Rule rule);
std::string label(Option option);
/// What it takes to win, in a line.
std::string meaning(Rule rule);
/// Such as `Renju · 15×15 · Swap2 · 5+3`.
std::string summary(const Settings& settings);
std::string clock_text(Millis remaining);
/// Wins, and a half for each draw.
std::string score_text(const Player& player);
std::string move_text(Move move, int size);

std::string name_or_guest(const std::string& name);
std::string player_name(const RoomState& state, Seat seat);
std::string speaker(const RoomState& state, const ChatLine& line);
/// Why this player is not simply there and playing; empty if they are.
std::string absence(const RoomState& state, Seat seat);
/// Such as `Black · you · score 1½`.
std::string player_details(const RoomModel& model, Seat seat);

/// For a lobby: who is in the room, and how far it has got.
std::string player_names(const RoomSummary& room);
std::string occupancy(const RoomSummary& room);

/// What is happening now: who is awaited and for what, or how the game ended.
std::string status_text(const RoomModel& model);
/// The open offer, as a question if it is ours to answer. There must be one.
std::string offer_text(const RoomModel& model);
/// What an event that has just been applied means, unless the board or the status shows it.
std::optional<std::string> news_text(const RoomModel& model, const Event& event);

std::string hint_text(const Reply& advice, int size);
/// Such as `Computer · Renju · 15×15`, to tell one unfinished game from another.
std::string saved_game_label(const Plan& plan);

/// The session's own troubles, in the form of the relay's.
Refusal engine_refusal(const engine::ExternalEngineFailure& failure);
Refusal storage_refusal(const std::string& detail);

std::string explain(const Refusal& refused);
std::string explain(const Problem& problem);

// Released names.
inline std::string roll_call(const RoomSummary& room) {
    return player_names(room);
}
inline std::string whereabouts(const Plan& plan) {
    return saved_game_label(plan);
}

}  // namespace gomoku::client
