#include "brain_messages.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iomanip>
#include <sstream>

#include "gomoku/core/notation.hpp"
#include "gomoku/engine/gomocup.hpp"

#include "engine/board/position.hpp"

namespace gomoku::engine {
namespace {

/// As Yixin-Board labels them: its first coordinate is the row.
std::string yixin_names(const Setup& setup, const std::vector<Point>& line) {
    std::string names;
    for (const Point point : line) names += " " + point_name({point.y, point.x}, setup.width);
    return names;
}

std::string score_in_words(int score) {
    if (!is_win(std::abs(score))) return "score " + std::to_string(score);
    return (score > 0 ? "wins in " : "loses in ") + std::to_string(winners_stones(score));
}

}  // namespace

std::string search_summary(const Analysis& analysis, Millis time) {
    std::ostringstream text;
    text << "MESSAGE depth " << analysis.depth << " score " << analysis.score << " nodes "
         << analysis.nodes << " time " << time.count() << "ms speed "
         << analysis.nodes / std::max<Millis::rep>(time.count(), 1) << "k\n";
    return text.str();
}

std::string yixin_lines(const Setup& setup, const std::vector<Analysis>& lines) {
    std::ostringstream text;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        text << "MESSAGE (" << i + 1 << ") depth " << lines[i].depth << ' '
             << score_in_words(lines[i].score) << " pv" << yixin_names(setup, lines[i].line)
             << '\n';
    }
    return text.str();
}

std::string yixin_realtime(const Setup& setup, const std::vector<Analysis>& lines) {
    std::string text;
    const auto add = [&](const std::string& words) { text += "MESSAGE REALTIME " + words + '\n'; };
    add("REFRESH");
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::string point = gomocup::spell(lines[i].line.front());
        if (is_loss(lines[i].score)) {
            add("LOSE " + point);
        } else {
            add("POS " + point);
            add("DONE " + point);
        }
    }
    const Analysis& best = lines.front();
    add("VAL " + std::to_string(best.score));
    add("PV" + yixin_names(setup, best.line));
    // This comes last, since it makes the board redraw.
    add("BEST " + gomocup::spell(best.line.front()));
    return text;
}

std::string yixin_forbid(const Setup& setup) {
    const Position position(setup);
    std::ostringstream text;
    text << "FORBID " << std::setfill('0');
    for (int x = 0; x < setup.width; ++x) {
        for (int y = 0; y < setup.height; ++y) {
            const Cell cell = cell_at({x, y});
            if (position.is_empty(cell) && position.is_forbidden(cell, black))
                text << std::setw(2) << x << std::setw(2) << y;
        }
    }
    text << ".\n";
    return text.str();
}

}  // namespace gomoku::engine
