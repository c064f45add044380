#include "cause_view.hpp"

#include <algorithm>

#include "gomoku/present/review_text.hpp"

namespace gomoku::client::window {

sf::Color colour_of(review::Flaw flaw) {
    switch (flaw) {
        case review::Flaw::mistake: return {240, 190, 70};
        case review::Flaw::blunder: return {250, 115, 95};
        case review::Flaw::missed_win: break;
    }
    return {200, 150, 250};
}

std::vector<SceneRow> rows_of(const review::ForcedWin& win, sf::Color colour) {
    std::vector<SceneRow> rows;
    rows.reserve(win.rows.size());
    for (const review::Row& row : win.rows)
        rows.push_back({row.stones.front(), row.stones.back(), colour});
    return rows;
}

void add_causes(BoardScene& scene, const review::Appraisal& move) {
    std::vector<Colour> drawn;
    for (const review::Cause& cause : move.causes) {
        const review::ForcedWin& win = cause.win;
        if (std::ranges::count(drawn, win.winner) > 0) continue;
        drawn.push_back(win.winner);
        const bool is_own = cause.lapse == review::Lapse::missed;
        for (const SceneRow& row : rows_of(win, is_own ? theme::advice : threat_colour))
            scene.rows.push_back(row);
        if (win.forbidden && std::ranges::count(scene.forbidden, *win.forbidden) == 0)
            scene.forbidden.push_back(*win.forbidden);
    }
}

void draw_sign(Canvas& canvas, const Grid& grid, Point point, review::Flaw flaw) {
    const float radius = std::max(8.F, grid.step() * 0.25F);
    const Vec corner = grid.at(point) + Vec(1, -1) * (grid.step() * 0.36F);
    canvas.disc(corner, radius, colour_of(flaw));
    canvas.text(present::sign(flaw), around(corner, 3 * radius, 2 * radius),
                {radius * 1.3F, theme::page, true, Align::centre});
}

void draw_flaw(Canvas& canvas, const Grid& grid, const review::Appraisal& move) {
    std::vector<Point> advised;
    std::vector<Point> threatened;
    for (const review::Cause& cause : move.causes) {
        for (const Point point : cause.points())
            (cause.lapse == review::Lapse::allowed ? threatened : advised).push_back(point);
    }
    if (advised.empty() && !engine::is_loss(move.best_score)) advised = {move.better.front()};
    for (const Point point : advised) draw_advice(canvas, grid, point);
    for (const Point point : threatened) {
        // Where it is the better move too, both rings must show.
        const float radius = std::ranges::count(advised, point) > 0 ? 0.3F : 0.42F;
        canvas.ring(grid.at(point), grid.step() * radius, threat_colour, 3);
    }
    if (move.step.move && move.flaw) draw_sign(canvas, grid, *move.step.move, *move.flaw);
}

}  // namespace gomoku::client::window
