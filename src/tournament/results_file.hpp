#pragma once

#include <map>
#include <string>

#include "tournament.hpp"

namespace gomoku {

/// A tournament apart from its club, so that another thread can write it out.
struct TournamentCopy {
    Tournament tournament;
    /// Of every entrant.
    std::map<MemberId, std::string> names;
};

std::string results_json(const TournamentCopy& copy);

/// The cross-table, as a spreadsheet opens it: UTF-8 with a byte-order mark, and CRLF.
std::string results_csv(const TournamentCopy& copy);

/// Quoted, and after an apostrophe if a spreadsheet might take it for anything but text.
std::string csv_text(const std::string& text);

}  // namespace gomoku
