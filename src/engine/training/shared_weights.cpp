#include "shared_weights.hpp"

#include <algorithm>
#include <map>

#include "engine/eval/weights.hpp"

namespace gomoku::engine::training {
namespace {

/// What embeddings can have in common.
enum class Factor : std::uint8_t {
    window,
    own_segment,
    other_segment,
    shapes,
    threat,
    pair_of_shapes
};

class SharedWeightsBuilder {
public:
    SharedWeightsBuilder() {
        share_windows();
        share_patterns(0);
        share_patterns(1);
        // Training then reads the embeddings in order.
        std::ranges::stable_sort(result.links, {}, &SharedWeights::Link::row);
    }

    SharedWeights result;

private:
    void share(int row, Factor factor, int first, int second = 0, int third = 0) {
        const std::array key{static_cast<int>(factor), first, second, third};
        const auto [place, is_new] = shared_.emplace(key, result.shared_count);
        if (is_new) ++result.shared_count;
        result.links.push_back({row, place->second});
    }

    /// A half window, with a wall in place of the first stone whose digit is `blocker`.
    static int cut_at_blocker(int half, int blocker) {
        const int points = LineTable::half_length(half);
        const int digits = half - LineTable::half_base(points);
        int length = 0;
        int power = 1;
        for (; length < points && digits / power % 3 != blocker; ++length) power *= 3;
        return LineTable::half_base(length) + digits % power;
    }

    void share_windows() {
        // In freestyle a key is Black's two halves.
        const LineTable& lines = LineTable::of(Variant::freestyle);
        for (int one = 0; one < LineTable::half_window_count; ++one) {
            for (int two = 0; two <= one; ++two) {
                const int window = LineTable::window_index(one, two);
                const ShapePair shapes =
                    lines.shape_pair(one * LineTable::half_window_count + two, black);
                const auto segment = [&](int blocker) {
                    return LineTable::window_index(cut_at_blocker(one, blocker),
                                                   cut_at_blocker(two, blocker));
                };
                for (const int first_row : {0, Weights::first_diagonal_window}) {
                    const int row = first_row + window;
                    share(row, Factor::window, window);
                    share(row, Factor::own_segment, segment(2));
                    share(row, Factor::other_segment, segment(1));
                    share(row, Factor::shapes, shapes);
                    share(row, Factor::shapes, shapes, 1, first_row);
                }
            }
        }
    }

    void share_patterns(int perspective) {
        for (int packed = 0; packed < 1 << 16; ++packed) {
            const std::array shapes{packed & 15, packed >> 4 & 15, packed >> 8 & 15, packed >> 12};
            if (!std::ranges::is_sorted(shapes) || shapes.back() >= shape_count) continue;
            const Pattern pattern = pattern_table(false)[packed];
            const int row = Weights::first_pattern + 2 * pattern.index() + perspective;
            share(row, Factor::threat, perspective, static_cast<int>(pattern.threat()));
            for (int i = 1; i < 4; ++i) {
                for (int j = 0; j < i; ++j)
                    share(row, Factor::pair_of_shapes, perspective, shapes[i], shapes[j]);
            }
        }
    }

    std::map<std::array<int, 4>, int> shared_;
};

}  // namespace

const SharedWeights& shared_weights() {
    static const SharedWeights built = SharedWeightsBuilder().result;
    return built;
}

}  // namespace gomoku::engine::training
