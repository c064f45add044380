#include "line_table.hpp"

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

}  // namespace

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
    shapes_.resize(std::size_t{halves_} * halves_);
    vacancies_.resize(shapes_.size());
    windows_ = {vacancies_, vacancies_};
    // A shape depends on the shapes with one more stone. Those have greater keys, so go downwards.
    for (Key first = halves_; first-- > 0;) {
        for (Key second = halves_; second-- > 0;) {
            const Key key = first * halves_ + second;
            const Half& before = halves[first];
            const Half& after = halves[second];
            vacancies_[key] =
                static_cast<std::uint16_t>(before.vacancies_before | after.vacancies_after);
            for (const Side side : {black, white}) {
                windows_[side][key] = static_cast<std::uint16_t>(
                    window_index(before.window[side], after.window[side]));
            }
            // Its mirror image has the same shapes.
            shapes_[key] = second > first
                               ? shapes_[second * halves_ + first]
                               : static_cast<std::uint8_t>(
                                     static_cast<int>(classify(key, before, after, black)) |
                                     static_cast<int>(classify(key, before, after, white)) << 4);
        }
    }
}

LineTable::Half LineTable::decode(Key half) const {
    int length = 0;
    while (half >= start_[length + 1]) ++length;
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
    for (unsigned left = vacancies_[key]; left != 0; left &= left - 1) {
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
    for (unsigned left = vacancies_[key]; left != 0; left &= left - 1) {
        if (shape(key + stone(other(side), lowest_offset(left)), side) < Shape::four)
            return Shape::four;
    }
    return Shape::open_four;
}

}  // namespace gomoku::engine
