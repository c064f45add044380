#include "line_table.hpp"

#include <algorithm>

namespace gomoku::engine {

/// A point and its neighbours, by offset.
struct LineTable::Line {
    static constexpr int vacant = -1;
    static constexpr int wall = 2;

    int at(int offset) const { return points[offset + max_reach + 1]; }

    /// The first offset from the middle, in the direction of `sign`, without a stone of the side.
    int end_of_run(Side side, int sign) const {
        int offset = sign;
        while (at(offset) == side) offset += sign;
        return offset;
    }

    int run(Side side) const { return end_of_run(side, 1) - end_of_run(side, -1) - 1; }

    bool wins(Side side, Variant variant) const {
        const int length = run(side);
        const bool closed =
            at(end_of_run(side, 1)) == other(side) && at(end_of_run(side, -1)) == other(side);
        switch (variant) {
            case Variant::freestyle: return length >= 5;
            case Variant::standard: return length == 5;
            case Variant::renju: return side == black ? length == 5 : length >= 5;
            case Variant::caro: return length == 5 && !closed;
            case Variant::loose_caro: break;
        }
        return length > 5 || (length == 5 && !closed);
    }

    int half_window(Side side, int sign) const {
        int length = 0;
        int digits = 0;
        for (int digit = 1; length < window_reach && at(sign * (length + 1)) != wall; digit *= 3) {
            const int stone = at(sign * ++length);
            if (stone != vacant) digits += digit << (stone ^ side);
        }
        return half_base(length) + digits;
    }

    std::uint16_t window(Side side) const {
        return static_cast<std::uint16_t>(
            window_index(half_window(side, -1), half_window(side, 1)));
    }

    std::array<int, 2 * max_reach + 3> points{};
    std::array<int, std::size_t{2} * max_reach> vacancies{};
    int vacancy_count = 0;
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
    // A shape depends on the shapes with one more stone. Those have greater keys, so go downwards.
    shapes_.resize(std::size_t{halves_} * halves_);
    vacancies_.resize(shapes_.size());
    windows_.resize(shapes_.size());
    for (Key key = halves_ * halves_; key-- > 0;) {
        const Line line = decode(key);
        for (int i = 0; i < line.vacancy_count; ++i) {
            vacancies_[key] |= static_cast<std::uint16_t>(1U << (line.vacancies[i] + max_reach));
        }
        windows_[key] = {line.window(black), line.window(white)};
        shapes_[key] = static_cast<std::uint8_t>(static_cast<int>(classify(key, line, black)) |
                                                 static_cast<int>(classify(key, line, white)) << 4);
    }
}

LineTable::Line LineTable::decode(Key key) const {
    Line line;
    line.points.fill(Line::wall);
    for (const int sign : {-1, 1}) {
        Key half = sign < 0 ? key / halves_ : key % halves_;
        int length = 0;
        while (half >= start_[length + 1]) ++length;
        half -= start_[length];
        for (int offset = sign; length-- > 0; offset += sign, half /= 3) {
            line.points[offset + max_reach + 1] = static_cast<int>(half % 3) - 1;
            if (half % 3 == 0) line.vacancies[line.vacancy_count++] = offset;
        }
    }
    return line;
}

Shape LineTable::classify(Key key, const Line& line, Side side) const {
    if (line.wins(side, variant_)) return Shape::five;
    if (variant_ == Variant::renju && line.run(side) > 5) return Shape::foul;

    std::array<int, shape_count> successors{};
    for (int i = 0; i < line.vacancy_count; ++i) {
        ++successors[static_cast<int>(shape(key + stone(side, line.vacancies[i]), side))];
    }
    const auto count_of = [&](auto... next) { return (successors[static_cast<int>(next)] + ...); };

    if (const int wins = count_of(Shape::five)) return classify_four(key, line, side, wins);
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

Shape LineTable::classify_four(Key key, const Line& line, Side side, int winning_points) const {
    if (winning_points == 1) return Shape::four;
    if (variant_ == Variant::renju && side == black && line.run(side) != 4) return Shape::foul;
    // In caro one stone can block both winning points.
    for (int i = 0; i < line.vacancy_count; ++i) {
        if (shape(key + stone(other(side), line.vacancies[i]), side) < Shape::four) {
            return Shape::four;
        }
    }
    return Shape::open_four;
}

}  // namespace gomoku::engine
