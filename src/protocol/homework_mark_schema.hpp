#pragma once

#include "gomoku/protocol/homework_mark.hpp"

#include "typed.hpp"

namespace gomoku::json {

GOMOKU_JSON_FIELDS(HomeworkMark, unless_default("state", &T::state),
                   unless_default("tries", &T::tries), unless_default("hinted", &T::hinted),
                   unless_default("late", &T::late));

}  // namespace gomoku::json
