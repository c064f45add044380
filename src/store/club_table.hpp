#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sqlite.hpp"

namespace gomoku {

struct StoredClub {
    std::string code;
    /// In the order of their names.
    std::vector<std::string> rows;
    bool has_wrong_checksum = false;

    /// Throws `std::runtime_error` if one fails its checksum.
    const std::vector<std::string>& checked_rows() const;
};

void read_club_table(sqlite::Connection& connection,
                     const std::function<void(const StoredClub&)>& visit);

}  // namespace gomoku
