#include "ties.hpp"

#include <algorithm>
#include <map>

#include "engine/eval/weights.hpp"

namespace gomoku::engine::training {
namespace {

/// What rows can have in common.
enum class Trait : std::uint8_t { own_stretch, other_stretch, shapes, threat, pair_of_shapes };

class Builder {
public:
    Builder() {
        tie_sights();
        tie_patterns(0, Weights::first_own_pattern);
        tie_patterns(1, Weights::first_other_pattern);
    }

    Ties ties;

private:
    void tie(int row, Trait trait, int first, int second = 0, int third = 0) {
        const std::array key{static_cast<int>(trait), first, second, third};
        const auto [place, is_new] = shared_.emplace(key, ties.shared_count);
        if (is_new) ++ties.shared_count;
        ties.all.push_back({row, place->second});
    }

    /// Half a sight, with a wall in the place of the first stone that is this digit.
    static int stretch(int half, int blocker) {
        int points = 0;
        while (half >= LineTable::half_base(points + 1)) ++points;
        const int digits = half - LineTable::half_base(points);
        int room = 0;
        int power = 1;
        for (; room < points && digits / power % 3 != blocker; ++room) power *= 3;
        return LineTable::half_base(room) + digits % power;
    }

    void tie_sights() {
        // In freestyle a key is Black's two halves.
        const LineTable& lines = LineTable::of(Variant::freestyle);
        for (int one = 0; one < LineTable::half_window_count; ++one) {
            for (int two = 0; two <= one; ++two) {
                const int row = LineTable::window_index(one, two);
                const LineTable::Key key = one * LineTable::half_window_count + two;
                tie(row, Trait::own_stretch,
                    LineTable::window_index(stretch(one, 2), stretch(two, 2)));
                tie(row, Trait::other_stretch,
                    LineTable::window_index(stretch(one, 1), stretch(two, 1)));
                tie(row, Trait::shapes, static_cast<int>(lines.shape(key, black)),
                    static_cast<int>(lines.shape(key, white)));
            }
        }
    }

    void tie_patterns(int whose, int first_row) {
        for (int packed = 0; packed < 1 << 16; ++packed) {
            const std::array shapes{packed & 15, packed >> 4 & 15, packed >> 8 & 15, packed >> 12};
            if (!std::ranges::is_sorted(shapes) || shapes.back() >= shape_count) continue;
            const Pattern pattern = pattern_table(false)[packed];
            const int row = first_row + pattern.index();
            tie(row, Trait::threat, whose, static_cast<int>(pattern.threat()));
            for (int i = 1; i < 4; ++i) {
                for (int j = 0; j < i; ++j)
                    tie(row, Trait::pair_of_shapes, whose, shapes[i], shapes[j]);
            }
        }
    }

    std::map<std::array<int, 4>, int> shared_;
};

}  // namespace

const Ties& ties() {
    static const Ties built = Builder().ties;
    return built;
}

}  // namespace gomoku::engine::training
