#pragma once

// What the window and the terminal both say, in the current language.

#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/session.hpp"
#include "gomoku/engine/external_engine.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/present/openings.hpp"

namespace gomoku::client {

using present::absence, present::advice_text, present::clock_text, present::dotted,
    present::moves_text, present::hint_text, present::label, present::meaning, present::move_text,
    present::name_or_guest, present::occupancy, present::player_name, present::player_names,
    present::score_text, present::speaker, present::summary;

/// Such as `Black · you · score 1½`.
std::string player_details(const RoomModel& model, Seat seat);

/// What is happening now: who is awaited and for what, or how the game ended.
std::string status_text(const RoomModel& model);
/// What the opening rule wants now, and what follows. Empty once it is over.
std::string opening_text(const RoomModel& model);
/// Such as `Ann takes Black.`
std::string decision_text(const RoomModel& model, Seat seat, const OpeningDecision& decision);
/// The open offer, as a question if it is ours to answer. There must be one.
std::string offer_text(const RoomModel& model);
/// How the game ended for us, in a word or two. It must have.
std::string result_headline(const RoomModel& model);
/// Who is disconnected from a game in play, and how long they still have.
std::optional<std::string> grace_text(const RoomModel& model, Instant now);
/// What an event that has just been applied means, unless the board or the status shows it.
std::optional<std::string> news_text(const RoomModel& model, const Event& event);

/// Such as `Computer · Renju · 15×15`, to tell one unfinished game from another.
std::string saved_game_label(const Plan& plan);

/// The session's own troubles, in the form of the relay's.
Refusal engine_refusal(const engine::ExternalEngineFailure& failure);
Refusal storage_refusal(const std::string& detail);
Refusal seat_gone_refusal(bool room_is_gone);
Refusal ended_while_away_refusal();
/// For a game that ended out of our sight, in a room that has begun another.
Refusal missed_game_notice(const RoomModel& model, const std::string& link);

/// What a session has to say of how it got in, if anything.
std::optional<std::string> arrival_text(const Session& session);
/// What a lost connection means for the game.
std::string outage_text(const RoomModel& model);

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
