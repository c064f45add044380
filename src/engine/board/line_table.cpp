#include "line_table.hpp"

#include <algorithm>
#include <bit>

namespace gomoku::engine {
namespace {

/// `closed` is whether the opponent has a stone at each end of the run.
bool run_wins(int length, bool closed, Side side, Variant variant) {
    switch (variant) {
        case Variant::freestyle: return length >= 5;
        case Variant::standard: return length == 5;
        case Variant::renju: return side == black ? length == 5 : length >= 5;
        case Variant::caro: return length == 5 && !closed;
        case Variant::loose_caro: break;
    }
    return length > 5 || (length == 5 && !closed);
}

int lowest_offset(unsigned vacancies) {
    return std::countr_zero(vacancies) - LineTable::max_reach;
}

constexpr int half_count = LineTable::half_window_count;
using WindowIndices = std::array<std::array<std::uint16_t, half_count>, half_count>;

int with_colours_swapped(int half) {
    int swapped = LineTable::half_base(LineTable::half_length(half));
    for (int digits = half - swapped, power = 1; digits > 0; digits /= 3, power *= 3)
        swapped += (3 - digits % 3) % 3 * power;
    return swapped;
}

WindowIndices numbered_windows() {
    constexpr std::uint16_t unnumbered = LineTable::window_count;
    WindowIndices indices;
    for (auto& row : indices) row.fill(unnumbered);
    std::uint16_t next = 0;
    // Those that a swap leaves the same are numbered from the end, so that pairs stay aligned.
    std::uint16_t last = LineTable::window_count;
    for (int one = 0; one < half_count; ++one) {
        for (int two = 0; two <= one; ++two) {
            if (indices[one][two] != unnumbered) continue;
            const int first = with_colours_swapped(one);
            const int second = with_colours_swapped(two);
            const bool is_same = std::minmax(first, second) == std::minmax(one, two);
            indices[one][two] = indices[two][one] = is_same ? --last : next++;
            if (!is_same) indices[first][second] = indices[second][first] = next++;
        }
    }
    return indices;
}

}  // namespace

int LineTable::window_index(int half, int other_half) {
    static const WindowIndices indices = numbered_windows();
    return indices[half][other_half];
}

/// The neighbours on one side of a point. The arrays are by side.
struct LineTable::Half {
    /// Its bits of `vacancies`, if it comes before the point or after it.
    unsigned vacancies_before = 0;
    unsigned vacancies_after = 0;
    /// The stones in an unbroken run from the point, and whether the opponent's stone ends it.
    std::array<int, 2> run{};
    std::array<bool, 2> closed{};
    std::array<int, 2> window{};
};

const LineTable& LineTable::of(Variant variant) {
    const auto built = []<Variant wanted>() -> const LineTable& {
        static const LineTable table(wanted);
        return table;
    };
    switch (variant) {
        case Variant::freestyle: return built.operator()<Variant::freestyle>();
        case Variant::standard: return built.operator()<Variant::standard>();
        case Variant::renju: return built.operator()<Variant::renju>();
        case Variant::caro: return built.operator()<Variant::caro>();
        case Variant::loose_caro: break;
    }
    return built.operator()<Variant::loose_caro>();
}

LineTable::LineTable(Variant variant)
    : variant_(variant), reach_(variant == Variant::freestyle ? 4 : 5) {
    for (int n = 0; n <= reach_ + 1; ++n) start_[n] = half_base(n);
    halves_ = start_[reach_ + 1];
    Key digit = 1;
    for (int distance = 1; distance <= reach_; ++distance, digit *= 3) {
        digits_[max_reach + distance] = digit;
        digits_[max_reach - distance] = digit * halves_;
    }
    std::vector<Half> halves;
    for (Key half = 0; half < halves_; ++half) halves.push_back(decode(half));
    entries_.resize(std::size_t{halves_} * halves_);
    // A shape depends on the shapes with one more stone. Those have greater keys, so go downwards.
    for (Key first = halves_; first-- > 0;) {
        for (Key second = halves_; second-- > 0;) {
            const Key key = first * halves_ + second;
            const Half& before = halves[first];
            const Half& after = halves[second];
            Entry& entry = entries_[key];
            entry.vacancies =
                static_cast<std::uint16_t>(before.vacancies_before | after.vacancies_after);
            for (const Side side : {black, white}) {
                entry.windows[side] = static_cast<std::uint16_t>(
                    window_index(before.window[side], after.window[side]));
            }
            // Its mirror image has the same shapes.
            entry.shapes = second > first
                               ? entries_[second * halves_ + first].shapes
                               : static_cast<ShapePair>(
                                     static_cast<int>(classify(key, before, after, black)) |
                                     static_cast<int>(classify(key, before, after, white)) << 4);
        }
    }
}

LineTable::Half LineTable::decode(Key half) const {
    const int length = half_length(static_cast<int>(half));
    Half found;
    found.window.fill(half_base(std::min(length, window_reach)));
    auto digits = static_cast<int>(half - start_[length]);
    for (int distance = 1, power = 1; distance <= length; ++distance, digits /= 3, power *= 3) {
        if (digits % 3 == 0) {
            found.vacancies_before |= 1U << (max_reach - distance);
            found.vacancies_after |= 1U << (max_reach + distance);
            continue;
        }
        const Side owner = digits % 3 - 1;
        if (found.run[owner] == distance - 1) ++found.run[owner];
        if (found.run[other(owner)] == distance - 1) found.closed[other(owner)] = true;
        if (distance > window_reach) continue;
        found.window[owner] += power;
        found.window[other(owner)] += 2 * power;
    }
    return found;
}

Shape LineTable::classify(Key key, const Half& before, const Half& after, Side side) const {
    const int run = before.run[side] + 1 + after.run[side];
    if (run_wins(run, before.closed[side] && after.closed[side], side, variant_))
        return Shape::five;
    if (variant_ == Variant::renju && run > 5) return Shape::foul;

    // How many further stones would make each shape, in four bits a shape.
    std::uint64_t successors = 0;
    for (unsigned left = vacancies(key); left != 0; left &= left - 1) {
        const Shape next = shape(key + stone(side, lowest_offset(left)), side);
        successors += std::uint64_t{1} << (4 * static_cast<int>(next));
    }
    const auto count_of = [&](auto... next) {
        return (static_cast<int>(successors >> (4 * static_cast<int>(next)) & 15) + ...);
    };

    if (const int wins = count_of(Shape::five))
        return wins == 1 ? Shape::four : classify_four(key, run, side);
    if (const int fours = count_of(Shape::open_four)) {
        return fours > 1 ? Shape::wide_three : Shape::open_three;
    }
    if (count_of(Shape::four) > 0) return Shape::closed_three;
    if (const int threes = count_of(Shape::open_three, Shape::wide_three)) {
        return threes > 3 ? Shape::widest_two : threes > 2 ? Shape::wide_two : Shape::open_two;
    }
    if (count_of(Shape::closed_three) > 0) return Shape::closed_two;
    if (count_of(Shape::open_two, Shape::wide_two, Shape::widest_two) > 0) return Shape::open_one;
    return count_of(Shape::closed_two) > 0 ? Shape::closed_one : Shape::dead;
}

/// For a line with several winning points.
Shape LineTable::classify_four(Key key, int run, Side side) const {
    if (variant_ == Variant::renju && side == black && run != 4) return Shape::foul;
    // In caro one stone can block both winning points.
    for (unsigned left = vacancies(key); left != 0; left &= left - 1) {
        if (shape(key + stone(other(side), lowest_offset(left)), side) < Shape::four)
            return Shape::four;
    }
    return Shape::open_four;
}

}  // namespace gomoku::engine
