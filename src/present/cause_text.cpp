#include "gomoku/present/cause_text.hpp"

#include "gomoku/present/names.hpp"

namespace gomoku::present {
namespace {

using review::Tactic;

std::string points_text(std::span<const Point> points, int size) {
    std::string text;
    for (const Point point : points)
        text = text.empty() ? move_text(point, size) : tr("{0}, {1}", text, move_text(point, size));
    return text;
}

/// Such as `White had an open three (i8, j9, k10)`.
std::string had_row_text(const review::ForcedWin& win, int size) {
    const std::string stones = points_text(win.rows.front().stones, size);
    return win.tactic == Tactic::five ? tr("{} had a four ({})", label(win.winner), stones)
                                      : tr("{} had an open three ({})", label(win.winner), stones);
}

std::string trap_text(const review::ForcedWin& win, int size) {
    if (!win.forbidden || !win.foul) return "";
    return tr("Black may not block the last four, since {} is forbidden: {}.",
              move_text(win.forbidden, size), label(*win.foul));
}

std::string ignored_text(const review::Cause& cause, int size) {
    const std::string had = had_row_text(cause.win, size);
    const std::string mover = label(review::opponent_of(cause.win.winner));
    if (cause.blocks.empty()) return tr("{}, and {} left it open.", had, mover);
    return tr("{}, and {} had to block at {}.", had, mover, alternatives_text(cause.blocks, size));
}

std::string missed_text(const review::ForcedWin& win, int size) {
    const std::string means = means_text(win, size);
    if (win.tactic <= Tactic::open_four)
        return tr("{}, and could have won {}.", had_row_text(win, size), means);
    return sentences({tr("{} could have won {}.", label(win.winner), means), trap_text(win, size)});
}

}  // namespace

std::string sentences(const std::vector<std::string>& parts) {
    const char* const gap = current_language() == Language::chinese ? "" : " ";
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty()) text += (text.empty() ? "" : gap) + part;
    }
    return text;
}

std::string alternatives_text(std::span<const Point> points, int size) {
    if (points.size() < 2) return points_text(points, size);
    return tr("{} or {}", points_text(points.first(points.size() - 1), size),
              move_text(points.back(), size));
}

std::string label(Foul foul) {
    switch (foul) {
        case Foul::overline: return tr("an overline");
        case Foul::double_four: return tr("a double four");
        case Foul::double_three: break;
    }
    return tr("a double three");
}

std::string means_text(const review::ForcedWin& win, int size) {
    const std::string first = move_text(win.line.front(), size);
    switch (win.tactic) {
        case Tactic::five: return tr("with five at {}", first);
        case Tactic::open_four: return tr("with an open four at {}", first);
        case Tactic::double_four: return tr("with a double four at {}", first);
        case Tactic::four_three: return tr("with a four-three at {}", first);
        case Tactic::double_three: return tr("with a double three at {}", first);
        case Tactic::trap: return tr("by a trap, starting at {}", first);
        case Tactic::fours: return tr("by fours in {1} moves, starting at {0}", first, win.moves());
        case Tactic::threats: break;
    }
    return tr("by threats in {1} moves, starting at {0}", first, win.moves());
}

std::string cause_text(const review::Cause& cause, int size) {
    const review::ForcedWin& win = cause.win;
    if (cause.lapse == review::Lapse::ignored) return ignored_text(cause, size);
    if (cause.lapse == review::Lapse::missed) return missed_text(win, size);
    return sentences(
        {tr("Now {} can win {}.", label(win.winner), means_text(win, size)), trap_text(win, size)});
}

std::string causes_text(std::span<const review::Cause> causes, int size) {
    std::vector<std::string> parts;
    for (const review::Cause& cause : causes) parts.push_back(cause_text(cause, size));
    return sentences(parts);
}

}  // namespace gomoku::present
