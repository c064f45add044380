#include "club_table.hpp"

namespace gomoku {

void read_club_table(sqlite::Connection& connection,
                     const std::function<void(const StoredClub&)>& visit) {
    StoredClub club;
    sqlite::Statement(connection,
                      "SELECT club, iif(checksum IS checksum(club, part, json), json, '')"
                      " FROM club_rows ORDER BY club, part")
        .for_each([&](sqlite::Statement& row) {
            if (row.text(0) != club.code) {
                if (!club.rows.empty()) visit(club);
                club = {std::string(row.text(0))};
            }
            club.rows.emplace_back(row.text(1));
        });
    if (!club.rows.empty()) visit(club);
}

}  // namespace gomoku
