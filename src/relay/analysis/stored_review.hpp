#pragma once

#include <string>
#include <string_view>

#include "gomoku/review/review.hpp"

namespace gomoku {

/// A finished review, without words.
std::string stored_review_json(const review::Review& review);
/// Throws `JsonError`.
review::Review load_stored_review(std::string_view text);

}  // namespace gomoku
