#include "chance_graph.hpp"

#include <algorithm>
#include <cmath>

#include "client/window/board/study_view.hpp"

namespace gomoku::client::window {
namespace {

const sf::Color whites_share{222, 218, 210};
const sf::Color blacks_share{10, 10, 12};

}  // namespace

void draw_chance_graph(Ui& ui, Rect area, const review::Review& review,
                       std::optional<std::size_t> current,
                       const std::function<void(std::size_t)>& pick) {
    Canvas& canvas = ui.canvas();
    const std::size_t count = review.moves.size();
    canvas.fill(area, theme::card, theme::corner);
    const Rect plot = inset(area, 8, 8);
    const float step = plot.width / static_cast<float>(count);
    const float bottom = plot.top + plot.height;
    const auto chance = [&](std::size_t plies) {
        return plies < count ? review.moves[plies].chance_before()
                             : review.moves.back().chance_after();
    };
    const auto at = [&](std::size_t plies) {
        return Vec(plot.left + step * static_cast<float>(plies),
                   bottom - plot.height * static_cast<float>(chance(plies)));
    };
    for (std::size_t ply = review.pending; ply < count; ++ply) {
        const Vec from = at(ply);
        const Vec to = at(ply + 1);
        canvas.quad({from, to, {to.x, plot.top}, {from.x, plot.top}}, whites_share);
        canvas.quad({from, to, {to.x, bottom}, {from.x, bottom}}, blacks_share);
    }
    canvas.fill({plot.left, centre_of(plot).y, plot.width, 1}, with_alpha(theme::faint, 0.7F));
    for (std::size_t ply = review.pending; ply < count; ++ply) {
        const bool is_forced = engine::is_win(std::abs(review.moves[ply].best_score)) &&
                               chance(ply) == chance(ply + 1);
        canvas.line(at(ply), at(ply + 1), is_forced ? theme::gold : theme::faint,
                    is_forced ? 3 : 1.5F);
    }
    if (current && *current <= count) {
        canvas.fill(
            {plot.left + step * static_cast<float>(*current) - 1, area.top + 2, 2, area.height - 4},
            theme::advice);
    }
    for (std::size_t ply = review.pending; ply < count; ++ply) {
        if (!review.moves[ply].flaw) continue;
        canvas.disc(at(ply + 1), 5.5F, theme::page);
        canvas.disc(at(ply + 1), 4.5F, colour_of(*review.moves[ply].flaw));
    }
    const auto click = [=](Vec pointer) {
        pick(std::clamp<long>(std::lround((pointer.x - plot.left) / step), 0,
                              static_cast<long>(count)));
    };
    ui.add({.id = "graph", .area = area, .click = click});
}

}  // namespace gomoku::client::window
