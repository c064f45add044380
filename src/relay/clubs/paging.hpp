#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>

#include "gomoku/protocol/club_answer.hpp"

namespace gomoku {

/// Sets the answer's page, and gives that part of the list. A page past the end is empty.
template <class List>
auto page_of(List&& list, int page, std::size_t page_size, Paged& answer) {
    const auto size = static_cast<std::ptrdiff_t>(page_size);
    answer.page = std::max(page, 0);
    answer.pages = static_cast<int>(
        std::max<std::ptrdiff_t>((std::ranges::distance(list) + size - 1) / size, 1));
    return std::forward<List>(list) | std::views::drop(answer.page * size) | std::views::take(size);
}

}  // namespace gomoku
