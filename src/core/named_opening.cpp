#include "gomoku/core/named_opening.hpp"

#include <algorithm>
#include <array>

#include "gomoku/core/symmetry.hpp"

namespace gomoku {
namespace {

/// From the centre, to the right and upwards.
struct OpeningFamily {
    Point second;
    std::array<Point, 13> thirds;
};

// clang-format off
constexpr std::array<OpeningFamily, 2> families{{
    {{0, 1}, {{{0, 2}, {1, 2}, {2, 2}, {1, 1}, {2, 1}, {1, 0}, {2, 0},
               {0, -1}, {1, -1}, {2, -1}, {0, -2}, {1, -2}, {2, -2}}}},
    {{1, 1}, {{{2, 2}, {2, 1}, {2, 0}, {2, -1}, {2, -2}, {1, 0}, {1, -1},
               {1, -2}, {0, -1}, {0, -2}, {-1, -1}, {-1, -2}, {-2, -2}}}},
}};
// clang-format on

}  // namespace

std::optional<NamedOpening> named_opening(std::span<const Move> moves, int size) {
    const Point centre{size / 2, size / 2};
    if (size % 2 == 0 || moves.size() < named_opening_stones || moves[0] != centre || !moves[1] ||
        !moves[2]) {
        return std::nullopt;
    }
    for (const Symmetry& symmetry : symmetries) {
        const auto family =
            std::ranges::find(families, symmetry(*moves[1] - centre), &OpeningFamily::second);
        if (family == families.end()) continue;
        const auto third = std::ranges::find(family->thirds, symmetry(*moves[2] - centre));
        if (third == family->thirds.end()) continue;
        return static_cast<NamedOpening>((family - families.begin()) * std::ssize(family->thirds) +
                                         (third - family->thirds.begin()));
    }
    return std::nullopt;
}

}  // namespace gomoku
