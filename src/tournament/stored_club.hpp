#pragma once

// A club's rows as they are written to a file. Whatever was written here must stay readable.

#include <string>
#include <vector>

#include "club.hpp"

namespace gomoku {

/// Names the row within its club. Rows must be read in the order of these, and the names of a
/// tournament's or an assignment's parts are its own, a slash, and more.
std::string part_name(const ClubRow& row);

/// One JSON object.
std::string club_row_json(const ClubRow& row);

/// Into an empty club. Throws `std::runtime_error` for what no relay could have written.
void load_club(Club& club, const std::vector<std::string>& rows);

}  // namespace gomoku
