#include "move_layout.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "move_line.hpp"

namespace gomoku::records {
namespace {

/// Calls `visit` for each of the first lines.
template <class Visit>
void survey(std::string_view text, int size, Visit visit) {
    for (std::size_t count = 0; count < surveyed_lines; ++count) {
        std::optional<MoveLine> line = take_move_line(text, size);
        if (!line) return;
        visit(*line);
    }
}

PointStyle style_of(std::string_view text, int size) {
    PointStyle style = PointStyle::spaces;
    survey(text, size, [&](const MoveLine& line) {
        std::size_t numbers = 0;
        bool any_comma = false;
        bool comma_in_pair = false;
        for (const MoveToken& token : line.tokens) {
            if (token.kind == MoveToken::Kind::point) style = PointStyle::letters;
            if (token.kind != MoveToken::Kind::number) continue;
            any_comma |= token.comma_follows;
            comma_in_pair |= ++numbers % 2 == 1 && token.comma_follows;
        }
        // In `7 7, 8 8` the commas stand between the points.
        if (style == PointStyle::spaces && (comma_in_pair || (any_comma && numbers % 2 == 1)))
            style = PointStyle::commas;
    });
    return style;
}

/// The evidence on whether numbers count from the corner or from the centre.
class OriginEvidence {
public:
    void add(const MoveLine& line) {
        for (const MoveToken& token : line.tokens) {
            if (token.kind != MoveToken::Kind::pair) continue;
            ++count_;
            lowest_ = std::min({lowest_, token.point.x, token.point.y});
            highest_ = std::max({highest_, token.point.x, token.point.y});
            sum_ += token.point.x + token.point.y;
            commas_between_ |= token.comma_follows && &token != &line.tokens.back();
        }
    }

    void decide(int size, MoveLayout& layout) const {
        const int centre = size / 2;
        const bool negative = lowest_ < 0;
        if (count_ == 0 || (!negative && centre + highest_ >= size)) return;
        // Opening files have commas between their points: `0,0, 1,0`.
        const bool as_opening_file = commas_between_ && layout.style == PointStyle::commas;
        const bool nearer_the_corner = sum_ < count_ * centre;
        layout.offsets = negative || (as_opening_file && nearer_the_corner);
        if (layout.offsets && !(negative && as_opening_file)) {
            layout.doubts.push_back(
                phrase("The numbers were read as offsets from the centre, as in an opening file. "
                       "Points from the top left are written as in '7,7 8,6'."));
        } else if (!layout.offsets && (as_opening_file || nearer_the_corner)) {
            layout.doubts.push_back(
                phrase("The numbers were counted from the top left. Offsets from the centre are "
                       "written as in '0,0, 1,-1'."));
        }
    }

private:
    long count_ = 0;
    long sum_ = 0;
    int lowest_ = 0;
    int highest_ = 0;
    bool commas_between_ = false;
};

/// Whether the lines could be several wrapped games, which all start on one point.
class WrapEvidence {
public:
    void add(const std::vector<Point>& points, bool starts_paragraph) {
        if (starts_paragraph) start_ = points.front();
        if (points.front() == start_) game_.clear();
        has_wrapped_line_ |= !game_.empty();
        for (const Point point : points)
            clashes_ = clashes_ || game_.size() > limits::depth || !game_.insert(point).second;
    }

    bool is_possible() const { return has_wrapped_line_ && !clashes_; }

private:
    Point start_;
    std::set<Point> game_;
    bool has_wrapped_line_ = false;
    bool clashes_ = false;
};

/// The evidence on where games end. Lines that use the same point cannot be one game.
/// A paragraph is the lines up to a blank one or a result.
class BreakEvidence {
public:
    void add(const MoveLine& line) {
        if (line.error) return;
        std::vector<Point> points;
        std::size_t moves = 0;
        for (const MoveToken& token : line.tokens) {
            moves += token.is_move() ? 1 : 0;
            if (token.is_move() && token.kind != MoveToken::Kind::pass)
                points.push_back(token.point);
        }
        if (line.follows_blank_line && paragraph_.lines > 0) {
            has_blank_line_ |= moves > 0;
            paragraph_ = {};
        }
        if (moves > 0) add_moves(points, moves);
        has_spaced_moves_ |=
            std::ranges::count(line.tokens, true, &MoveToken::is_joined) + 1 < std::ssize(points);
        const auto is_result = [](const MoveToken& it) {
            return it.kind == MoveToken::Kind::result;
        };
        if (std::ranges::any_of(line.tokens, is_result)) paragraph_ = {};
    }

    void decide(MoveLayout& layout) const {
        layout.one_move_a_line = longest_ <= 1;
        const bool lines_clash =
            clashing_paragraphs_ > 0 && 2 * clashing_paragraphs_ >= long_paragraphs_;
        if (longest_ > 1 && (layout.offsets || lines_clash)) {
            layout.breaks = GameBreaks::lines;
            // A clash or two may be slips in one wrapped game.
            if (layout.offsets || ((starts_repeat_ || clashes_ > 2) && !wrapping_.is_possible()))
                return;
            layout.doubts.push_back(
                phrase("Each line was read as a game, since some use the same point."));
        } else if (longest_ > 1 || long_paragraphs_ > 0) {
            layout.breaks = GameBreaks::blank_lines;
            // Openings may well share no point, but otherwise this may be one double-spaced game.
            constexpr std::size_t longest_opening = 9;
            const bool are_openings =
                longest_ > 2 && longest_ <= longest_opening && !has_spaced_moves_;
            if (!has_blank_line_ || points_repeat_ || are_openings) return;
            layout.doubts.push_back(phrase("Each blank line was read as the end of a game."));
        }
    }

private:
    struct Paragraph {
        std::size_t lines = 0;
        std::set<Point> points;
        std::set<Point> starts;
        bool clashes = false;
    };

    void add_moves(const std::vector<Point>& points, std::size_t moves) {
        longest_ = std::max(longest_, moves);
        if (++paragraph_.lines == 2) ++long_paragraphs_;
        const auto clashes = std::ranges::count_if(
            points, [&](Point point) { return paragraph_.points.contains(point); });
        if (clashes > 0 && !std::exchange(paragraph_.clashes, true)) ++clashing_paragraphs_;
        clashes_ += clashes;
        if (!points.empty()) {
            starts_repeat_ |= !paragraph_.starts.insert(points.front()).second;
            wrapping_.add(points, paragraph_.lines == 1);
        }
        // A line may have any numbers, and no game has more points than this.
        for (const Point point : points) {
            if (paragraph_.points.size() < limits::depth) paragraph_.points.insert(point);
            if (!points_repeat_ && all_points_.size() < limits::depth)
                points_repeat_ = !all_points_.insert(point).second;
        }
    }

    Paragraph paragraph_;
    WrapEvidence wrapping_;
    std::set<Point> all_points_;
    std::size_t longest_ = 0;
    std::size_t long_paragraphs_ = 0;
    std::size_t clashing_paragraphs_ = 0;
    std::ptrdiff_t clashes_ = 0;
    bool starts_repeat_ = false;
    bool points_repeat_ = false;
    bool has_blank_line_ = false;
    bool has_spaced_moves_ = false;
};

}  // namespace

MoveLayout layout_of(std::string_view text, int size) {
    MoveLayout layout{style_of(text, size)};
    OriginEvidence origin;
    BreakEvidence breaks;
    survey(text, size, [&](MoveLine& line) {
        pair_numbers(line, layout.style == PointStyle::spaces);
        origin.add(line);
        breaks.add(line);
    });
    if (layout.style != PointStyle::letters) origin.decide(size, layout);
    breaks.decide(layout);
    return layout;
}

}  // namespace gomoku::records
