#include "study_view.hpp"

#include <algorithm>
#include <string>

#include "gomoku/client/wording_review.hpp"
#include "gomoku/core/renju.hpp"

namespace gomoku::client::window {
namespace {

const sf::Color second_best_colour{70, 96, 120};

BoardScene setup_scene(std::span<const records::Stone> stones) {
    BoardScene scene;
    for (const auto& [point, colour] : stones) scene.stones.push_back({point, colour});
    return scene;
}

/// Adds the five that the line ends with, or else the points that are forbidden to its next player.
void add_verdict(BoardScene& scene, const review::Line& line) {
    if (const auto win = first_win(line)) {
        scene.winning_line = win->row;
    } else if (line.rules.rule == Rule::renju && line.to_move_at_end == Colour::black) {
        scene.forbidden = forbidden_points(board_at_end(line));
    }
}

/// The one that the line takes has a ring.
void draw_next_moves(Canvas& canvas, Stones& stones, const Grid& grid, const Study& study) {
    const review::Line line = study.line(std::min(study.ply() + 1, study.nodes().size()));
    for (const Point point : study.next_moves()) {
        stones.draw(canvas, study.position().to_move, grid.at(point), stone_diameter(grid) * 0.45F,
                    0.85F);
        if (!line.steps.empty() && line.steps.back().move == point)
            canvas.ring(grid.at(point), grid.step() * 0.42F, note_colour, 2);
    }
}

}  // namespace

BoardScene scene_of(const review::Position& position) {
    BoardScene scene = setup_scene(position.stones());
    if (position.rule == Rule::renju && position.to_move == Colour::black)
        scene.forbidden = forbidden_points(position.board);
    return scene;
}

BoardScene scene_of(const Study& study, std::size_t plies) {
    const review::Line line = study.line(plies);
    BoardScene scene = setup_scene(line.setup);
    scene.three_players = !study.has_two_players();
    int number = 0;
    for (const auto& [move, colour] : line.steps) scene.play(move, colour, ++number);
    for (std::size_t ply = 1; ply <= plies; ++ply) {
        for (const OpeningDecision& decision : study.tree().notes(study.nodes()[ply - 1]).decisions)
            scene.opening.add(decision, ply, plies, scene.last_move());
    }
    for (Point& point : scene.opening.proposals) point = study.orientation(plies).shown(point);
    add_verdict(scene, line);
    return scene;
}

BoardScene scene_of(review::Line line, std::span<const Move> more) {
    BoardScene scene = setup_scene(line.setup);
    scene.numbered = true;
    for (const auto& [move, colour] : line.steps) scene.play(move, colour, 0);
    int number = 0;
    for (const Move move : more) {
        scene.play(move, line.to_move_at_end, move ? ++number : 0);
        line.steps.push_back({move, line.to_move_at_end});
        line.to_move_at_end = review::opponent_of(line.to_move_at_end);
    }
    add_verdict(scene, line);
    return scene;
}

BoardScene scene_of(const Study& study, const LinePreview& preview) {
    BoardScene scene =
        scene_of(study.line(preview.from), std::span(preview.moves).first(preview.shown));
    if (preview.punishment) scene.rows = rows_of(*preview.punishment, threat_colour);
    return scene;
}

void draw_shape(Canvas& canvas, records::Shape shape, Vec centre, float reach, sf::Color colour) {
    const auto stroke = [&](Vec from, Vec to) {
        canvas.line(centre + from * reach, centre + to * reach, colour, 2);
    };
    switch (shape) {
        case records::Shape::label: return;
        case records::Shape::circle: return canvas.ring(centre, 1.2F * reach, colour, 2);
        case records::Shape::square:
            return canvas.outline(around(centre, 2 * reach, 2 * reach), colour, 0, 2);
        case records::Shape::triangle:
            stroke({0, -1.2F}, {1.1F, 0.7F});
            stroke({1.1F, 0.7F}, {-1.1F, 0.7F});
            return stroke({-1.1F, 0.7F}, {0, -1.2F});
        case records::Shape::cross: stroke({-1, -1}, {1, 1}); return stroke({-1, 1}, {1, -1});
    }
}

void draw_marks(Canvas& canvas, const Grid& grid, const Board& board,
                std::span<const records::Mark> marks) {
    for (const auto& [point, shape, text] : marks) {
        const auto stone = board.at(point);
        const sf::Color colour = stone ? text_colour_on(*stone) : note_colour;
        if (!stone) canvas.disc(grid.at(point), grid.step() * 0.36F, theme::text);
        draw_shape(canvas, shape, grid.at(point), grid.step() * 0.2F, colour);
        draw_point_text(canvas, grid, point, text, colour);
    }
}

void draw_study_board(Canvas& canvas, BoardAssets& assets, const Grid& grid, const Study& study,
                      bool numbered, bool with_next_moves,
                      const std::optional<review::Appraisal>& flawed) {
    const std::vector<records::Mark> marks = study.marks();
    BoardScene scene = scene_of(study, study.ply());
    scene.numbered = numbered;
    if (flawed) add_causes(scene, *flawed);
    // A mark takes the place of a stone's number, and of the last move's dot.
    for (SceneStone& stone : scene.stones) {
        if (std::ranges::count(marks, stone.point, &records::Mark::point) == 0) continue;
        stone.number = 0;
        if (!numbered && &stone == &scene.stones.back()) scene.marks_last = false;
    }
    draw_board(canvas, assets, grid, scene);
    if (with_next_moves && (study.is_library() || study.tree().children(study.node()).size() > 1))
        draw_next_moves(canvas, assets.stones, grid, study);
    draw_marks(canvas, grid, study.position().board, marks);
    if (flawed) draw_flaw(canvas, grid, *flawed);
}

void draw_candidates(Canvas& canvas, const Grid& grid,
                     const std::vector<engine::Analysis>& candidates) {
    for (const engine::Analysis& each : candidates) {
        const sf::Color colour = engine::is_loss(each.score)    ? theme::danger
                                 : &each == &candidates.front() ? theme::advice
                                                                : second_best_colour;
        canvas.disc(grid.at(*each.move()), grid.step() * 0.46F, colour);
        draw_point_text(canvas, grid, *each.move(), score_label(each.score), sf::Color::White);
    }
}

void draw_defences(Canvas& canvas, const Grid& grid, const engine::Defences& defences) {
    for (const Point point : defences.points) draw_advice(canvas, grid, point);
    for (const Point point : defences.undecided) {
        canvas.disc(grid.at(point), grid.step() * 0.3F, with_alpha(second_best_colour, 0.8F));
        draw_point_text(canvas, grid, point, "?", sf::Color::White);
    }
}

}  // namespace gomoku::client::window
