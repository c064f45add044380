#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sqlite.hpp"

namespace gomoku {

struct StoredClub {
    std::string code;
    /// In the order of their names. One that fails its checksum is empty.
    std::vector<std::string> rows;
};

void read_club_table(sqlite::Connection& connection,
                     const std::function<void(const StoredClub&)>& visit);

}  // namespace gomoku
