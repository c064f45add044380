#include "pattern.hpp"

#include <algorithm>

namespace gomoku::engine {
namespace {

using SortedShapes = std::array<Shape, 4>;

Threat threat_of(const SortedShapes& shapes, bool fouls) {
    const auto count = [&](Shape least, Shape most) {
        return std::ranges::count_if(shapes, [&](Shape s) { return s >= least && s <= most; });
    };
    const auto fours = count(Shape::four, Shape::open_four);
    const auto threes = count(Shape::open_three, Shape::wide_three);
    if (shapes.back() == Shape::five) return Threat::five;
    if (fouls && (fours > 1 || count(Shape::foul, Shape::foul) > 0)) return Threat::foul;
    if (fouls && threes > 1) return Threat::likely_foul;
    if (fours > 1 || shapes.back() == Shape::open_four) return Threat::open_four;
    if (fours == 0)
        return threes > 1 ? Threat::double_three : threes ? Threat::three : Threat::none;
    if (threes > 0) return Threat::four_three;
    return count(Shape::open_two, Shape::closed_three) > 0 ? Threat::four_and_more : Threat::four;
}

/// Steps to the next sorted combination, and returns false after the last.
bool next_combination(SortedShapes& shapes) {
    for (auto next = shapes.rbegin(); next != shapes.rend(); ++next) {
        if (*next == Shape::five) continue;
        std::fill(shapes.rbegin(), next + 1, Shape(static_cast<int>(*next) + 1));
        return true;
    }
    return false;
}

struct PatternTableBuilder {
    explicit PatternTableBuilder(bool fouls) {
        SortedShapes shapes{};
        int index = 0;
        do {
            const Threat threat = threat_of(shapes, fouls);
            const bool forbidden = threat == Threat::foul || threat == Threat::likely_foul;
            store_permutations(shapes, Pattern(forbidden ? Pattern::count - 1 : index, threat));
            ++index;
        } while (next_combination(shapes));
    }

    void store_permutations(SortedShapes shapes, Pattern pattern) {
        do {
            Shapes packed = 0;
            for (int i = 0; i < 4; ++i) {
                packed = with_shape(packed, i, shapes[i]);
            }
            table[packed] = pattern;
        } while (std::next_permutation(shapes.begin(), shapes.end()));
    }

    PatternTable table;
};

}  // namespace

const PatternTable& pattern_table(bool fouls) {
    if (fouls) {
        static const PatternTableBuilder for_black_in_renju(true);
        return for_black_in_renju.table;
    }
    static const PatternTableBuilder plain(false);
    return plain.table;
}

}  // namespace gomoku::engine
