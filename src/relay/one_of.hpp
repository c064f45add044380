#pragma once

#include <concepts>

namespace gomoku {

template <class T, class... Kinds>
concept OneOf = (std::same_as<T, Kinds> || ...);

}  // namespace gomoku
