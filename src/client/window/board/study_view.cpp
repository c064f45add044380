#include "study_view.hpp"

#include <algorithm>

#include "gomoku/client/wording_review.hpp"

namespace gomoku::client::window {
namespace {

const sf::Color note_colour{20, 110, 235};

void draw_mark(Canvas& canvas, const Grid& grid, const records::Mark& mark, sf::Color foreground) {
    const Vec centre = grid.at(mark.point);
    const float reach = grid.step() * 0.2F;
    const auto stroke = [&](Vec from, Vec to) {
        canvas.line(centre + from * reach, centre + to * reach, foreground, 2);
    };
    switch (mark.shape) {
        case records::Shape::label:
            return draw_point_text(canvas, grid, mark.point, mark.text, foreground);
        case records::Shape::circle: return canvas.ring(centre, 1.2F * reach, foreground, 2);
        case records::Shape::square:
            return canvas.outline(around(centre, 2 * reach, 2 * reach), foreground, 0, 2);
        case records::Shape::triangle:
            stroke({0, -1.2F}, {1.1F, 0.7F});
            stroke({1.1F, 0.7F}, {-1.1F, 0.7F});
            return stroke({-1.1F, 0.7F}, {0, -1.2F});
        case records::Shape::cross: stroke({-1, -1}, {1, 1}); return stroke({-1, 1}, {1, -1});
    }
}

void draw_marks(Canvas& canvas, const Grid& grid, const Study& study) {
    const Board board = board_at(study.record(), study.node());
    for (const records::Mark& mark : study.tree().notes(study.node()).marks) {
        const auto stone = board.at(mark.point);
        if (!stone)
            canvas.disc(grid.at(mark.point), grid.step() * 0.36F, with_alpha(theme::text, 0.85F));
        draw_mark(canvas, grid, mark, stone ? text_colour_on(*stone) : note_colour);
    }
}

/// Draws a small stone for each variation from this position, and rings the main line's.
void draw_variations(Canvas& canvas, Stones& stones, const Grid& grid, const Study& study) {
    const std::vector<records::NodeId> children = study.tree().children(study.node());
    if (children.size() < 2) return;
    for (const records::NodeId child : children) {
        const Move move = study.tree().move(child);
        if (!move) continue;
        stones.draw(canvas, study.tree().colour(child), grid.at(*move), stone_diameter(grid) * 0.5F,
                    0.85F);
        if (child == children.front())
            canvas.ring(grid.at(*move), grid.step() * 0.32F, note_colour, 2);
    }
}

void draw_flaw(Canvas& canvas, const Grid& grid, const review::Appraisal& move) {
    draw_advice(canvas, grid, move.better.front());
    if (!move.step.move) return;
    const float radius = std::max(8.F, grid.step() * 0.25F);
    const Vec corner = grid.at(*move.step.move) + Vec(1, -1) * (grid.step() * 0.36F);
    canvas.disc(corner, radius, colour_of(*move.flaw));
    canvas.text(sign(*move.flaw), around(corner, 3 * radius, 2 * radius),
                {radius * 1.3F, theme::page, true, Align::centre});
}

void draw_candidates(Canvas& canvas, const Grid& grid,
                     const std::vector<engine::Analysis>& candidates) {
    for (const engine::Analysis& each : candidates) {
        const bool best = &each == &candidates.front();
        canvas.disc(grid.at(*each.move()), grid.step() * 0.46F,
                    best ? theme::advice : sf::Color(70, 96, 120));
        std::string chance = percent(engine::winning_chance(each.score));
        chance.pop_back();
        draw_point_text(canvas, grid, *each.move(), chance, sf::Color::White);
    }
}

}  // namespace

sf::Color colour_of(review::Flaw flaw) {
    switch (flaw) {
        case review::Flaw::mistake: return {240, 190, 70};
        case review::Flaw::blunder: return {250, 115, 95};
        case review::Flaw::missed_win: break;
    }
    return {200, 150, 250};
}

BoardScene scene_of(const Study& study, std::size_t plies) {
    const review::Line line = study.line(plies);
    BoardScene scene{.three_players = !study.has_two_players()};
    for (const auto& [point, colour] : line.setup) scene.stones.push_back({point, colour});
    int number = 0;
    for (const auto& [move, colour] : line.steps) scene.play(move, colour, ++number);
    for (std::size_t ply = 1; ply <= plies; ++ply) {
        for (const OpeningDecision& decision : study.tree().notes(study.nodes()[ply - 1]).decisions)
            scene.opening.add(decision, ply, plies, scene.last_move());
    }
    if (const auto win = first_win(line)) {
        scene.winning_line = win->row;
    } else if (study.rule() == Rule::renju && line.to_move_at_end == Colour::black) {
        Board board(line.rules.size);
        for (const SceneStone& stone : scene.stones) board.place(stone.point, stone.colour);
        scene.forbidden = forbidden_points(board);
    }
    return scene;
}

void draw_study(Canvas& canvas, BoardAssets& assets, const Grid& grid, const Study& study,
                const Analyst& analyst, bool numbered) {
    BoardScene scene = scene_of(study, study.ply());
    scene.numbered = numbered;
    draw_board(canvas, assets, grid, scene);
    draw_variations(canvas, assets.stones, grid, study);
    draw_marks(canvas, grid, study);
    const review::Appraisal* last = analyst.appraisal(study.ply() - 1);
    if (last && last->flaw && !analyst.is_live()) draw_flaw(canvas, grid, *last);
    draw_candidates(canvas, grid, analyst.candidates());
}

void draw_better_line(Canvas& canvas, BoardAssets& assets, const Grid& grid, const Study& study,
                      const review::Appraisal& move) {
    BoardScene scene = scene_of(study, study.ply() - 1);
    scene.forbidden.clear();
    scene.opening = {};
    draw_board(canvas, assets, grid, scene);
    Colour colour = move.step.colour;
    int number = 0;
    for (const Point point : move.better) {
        assets.stones.draw(canvas, colour, grid.at(point), stone_diameter(grid), 0.8F);
        canvas.ring(grid.at(point), stone_diameter(grid) / 2 + 1, theme::advice,
                    number == 0 ? 4 : 2);
        draw_point_text(canvas, grid, point, std::to_string(++number), text_colour_on(colour));
        colour = review::opponent_of(colour);
    }
}

}  // namespace gomoku::client::window
