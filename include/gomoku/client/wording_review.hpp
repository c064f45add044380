#pragma once

#include "gomoku/present/review_text.hpp"

namespace gomoku::client {

using present::details_text, present::explain, present::flaw_text, present::label,
    present::line_text, present::outlook_text, present::percent, present::players_text,
    present::result_text, present::score_label, present::score_text, present::sign,
    present::turning_text;

}  // namespace gomoku::client
