#include "club_table.hpp"

#include <stdexcept>

namespace gomoku {

const std::vector<std::string>& StoredClub::checked_rows() const {
    if (has_wrong_checksum) throw std::runtime_error("wrong checksum");
    return rows;
}

void read_club_table(sqlite::Connection& connection,
                     const std::function<void(const StoredClub&)>& visit) {
    StoredClub club;
    sqlite::Statement(connection,
                      "SELECT club, json, checksum IS checksum(club, part, json)"
                      " FROM club_rows ORDER BY club, part")
        .for_each([&](sqlite::Statement& row) {
            if (row.text(0) != club.code) {
                if (!club.rows.empty()) visit(club);
                club = {std::string(row.text(0))};
            }
            club.rows.emplace_back(row.text(1));
            if (row.number(2) == 0) club.has_wrong_checksum = true;
        });
    if (!club.rows.empty()) visit(club);
}

}  // namespace gomoku
