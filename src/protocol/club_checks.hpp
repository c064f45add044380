#pragma once

#include <optional>

#include "gomoku/protocol/club_request.hpp"

namespace gomoku {

/// Makes codes canonical, and checks all that needs no club. Throws `JsonError`.
std::optional<Refusal> tidy_club_request(ClubRequest& request);

}  // namespace gomoku
