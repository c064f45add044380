#include "opening_view.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "point_marks.hpp"

namespace gomoku::client::window {
namespace {

/// Flat, blue and smaller than a stone, so that none is taken for a numbered move.
const sf::Color proposal_colour{24, 92, 200};
constexpr float proposal_radius = 0.4F;
const sf::Color clash_colour{214, 40, 30};

/// Reaches half a step beyond its points.
Rect central_square(const Grid& grid, int side) {
    const float length = grid.step() * static_cast<float>(side);
    return around(grid.at({grid.size() / 2, grid.size() / 2}), length, length);
}

void fill_between(Canvas& canvas, Rect outer, Rect inner, sf::Color colour) {
    const float margin = inner.left - outer.left;
    canvas.fill(cut_top(outer, margin), colour);
    canvas.fill(cut_bottom(outer, margin), colour);
    canvas.fill(cut_left(outer, margin), colour);
    canvas.fill(cut_right(outer, margin), colour);
}

void draw_clash(Canvas& canvas, const Grid& grid, ProposalDraft::Clash clash,
                std::span<const Point> proposals) {
    const auto number = std::ranges::find(proposals, clash.twin) - proposals.begin() + 1;
    canvas.ring(grid.at(clash.twin), grid.step() * 0.52F, clash_colour, grid.step() * 0.13F);
    canvas.disc(grid.at(clash.point), grid.step() * 0.44F, clash_colour);
    draw_point_text(canvas, grid, clash.point, "=" + std::to_string(number), sf::Color::White);
}

}  // namespace

void OpeningScene::add(const OpeningDecision& decision, std::size_t ply, std::size_t shown,
                       Move last) {
    const auto* proposal = std::get_if<Proposal>(&decision);
    if (!proposal || (shown != ply && shown != ply + 1)) return;
    proposals = proposal->points;
    if (shown > ply) kept = last;
}

void draw_zone(Canvas& canvas, const Grid& grid, Zone zone) {
    // Both sides are shaded, since either shade is lost on some background.
    const sf::Color allowed = with_alpha(theme::bright_accent, 0.3F);
    const sf::Color barred = with_alpha(sf::Color::Black, 0.2F);
    const Rect square = central_square(grid, zone.side);
    canvas.fill(square, zone.outside ? barred : allowed);
    fill_between(canvas, central_square(grid, grid.size()), square,
                 zone.outside ? allowed : barred);
    canvas.outline(square, theme::advice, 0, 2);
}

void draw_ghost_proposal(Canvas& canvas, const Grid& grid, Point point) {
    canvas.disc(grid.at(point), proposal_radius * grid.step(), with_alpha(proposal_colour, 0.4F));
}

void draw_proposals(Canvas& canvas, const Grid& grid, const OpeningScene& scene) {
    const float radius = proposal_radius * grid.step();
    int number = 0;
    for (const Point point : scene.proposals) {
        const std::string text = std::to_string(++number);
        if (point == scene.kept) continue;
        if (scene.kept) {
            canvas.disc(grid.at(point), 0.8F * radius, with_alpha(theme::muted, 0.85F));
            draw_point_text(canvas, grid, point, text, theme::button);
            continue;
        }
        canvas.disc(grid.at(point), radius, proposal_colour);
        draw_point_text(canvas, grid, point, text, sf::Color::White);
    }
    if (scene.clash) draw_clash(canvas, grid, *scene.clash, scene.proposals);
}

}  // namespace gomoku::client::window
