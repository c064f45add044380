#pragma once

#include <optional>
#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// Takes a result such as `1-0`, `1/2`, `b+r` or `白胜` off the front of a `TypedText`'s text.
std::optional<Result> take_result(std::string_view& text);

/// Nothing unless the text, in any case, is such a result and no more.
std::optional<Result> whole_result(std::string_view text);
/// The text of an `RE` property: SGF's own spelling, or any of those.
std::optional<Result> sgf_result(std::string_view text);

}  // namespace gomoku::records
