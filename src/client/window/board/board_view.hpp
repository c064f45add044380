#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/core/game.hpp"

#include "backgrounds.hpp"
#include "grid.hpp"
#include "opening_view.hpp"
#include "point_marks.hpp"
#include "stones.hpp"

namespace gomoku::client::window {

/// The textures that every board is drawn with.
struct BoardAssets {
    Backgrounds backgrounds;
    Stones stones{};
};

struct SceneStone {
    Point point;
    Colour colour = Colour::black;
    /// 0 for a stone that was set up, not played.
    int number = 0;
};

/// A four or a three, drawn as a line through its stones.
struct SceneRow {
    Point from;
    Point to;
    sf::Color colour;
};

struct BoardScene {
    std::vector<SceneStone> stones;
    /// Whether to mark the last stone as the last move. False after a pass.
    bool marks_last = false;
    bool three_players = false;
    std::vector<Point> winning_line;
    std::vector<Point> forbidden;
    std::vector<SceneRow> rows;
    OpeningScene opening;
    bool numbered = false;
    /// Progress of the last stone's drop animation, from 0 to 1.
    float drop_progress = 1;

    Move last_move() const { return marks_last ? Move(stones.back().point) : Move(); }

    /// Adds the next move, which may be a pass.
    void play(Move move, Colour colour, int number) {
        if (move) stones.push_back({*move, colour, number});
        marks_last = move.has_value();
    }
};

/// The position after so many moves, or else the latest.
BoardScene scene_of(const Game& game, std::optional<int> plies = {});

float stone_diameter(const Grid& grid);

enum class Edge : std::uint8_t { top, bottom };

/// Draws a line of text over the coordinates, where it hides no stone.
void draw_board_label(Canvas& canvas, const Grid& grid, Edge edge, const std::string& text,
                      sf::Color colour);

/// For a list. `board` is spelled as in `GameSummary`, and may be empty.
void draw_small_board(Canvas& canvas, Rect area, int size, const std::string& board,
                      Move last = {});

void draw_board(Canvas& canvas, BoardAssets& assets, const Grid& grid, const BoardScene& scene);

}  // namespace gomoku::client::window
