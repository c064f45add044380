#pragma once

#include <string>

#include "gomoku/client/proposal_draft.hpp"
#include "gomoku/present/qr_code.hpp"

namespace gomoku::client::terminal {

/// The rule, the board, the players with their clocks, and a prompt. Without `coloured` it holds no
/// escape code.
std::string room_text(const RoomModel& model, const ProposalDraft& draft, Instant now,
                      bool coloured);

/// The same without the prompt.
std::string position_text(const RoomModel& model, Instant now, bool coloured);

/// What to type on our turn in an opening. Empty for a stone.
std::string opening_prompt(const RoomModel& model, const ProposalDraft& draft);
/// How many proposals are marked, and what to type next. The draft must be open.
std::string marks_prompt(const ProposalDraft& draft);

std::string stone_text(const RoomModel& model, const event::Moved& moved);

std::string move_list_text(const RoomModel& model);

/// In half blocks, with escape codes: a scanner needs dark on light whatever the terminal's theme.
std::string qr_text(const QrCode& code);

}  // namespace gomoku::client::terminal
