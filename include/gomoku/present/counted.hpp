#pragma once

#include <concepts>
#include <string>

namespace gomoku::present {

/// Such as `1 room` or `2 rooms`, for logs and tools, which are not translated.
std::string counted(std::integral auto count, const char* one, const char* many) {
    return std::to_string(count) + ' ' + (count == 1 ? one : many);
}

}  // namespace gomoku::present
