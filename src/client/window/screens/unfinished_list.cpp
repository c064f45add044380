#include "unfinished_list.hpp"

#include "gomoku/client/wording_lists.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr float unfinished_row_height = 104;

void draw_small_board(Canvas& canvas, Rect area, const GamePreview& game) {
    const sf::Color wood{214, 176, 116};
    const sf::Color ink = blend(wood, sf::Color::Black, 0.22F);
    canvas.fill(area, wood, 4);
    area = inset(area, 2, 2);
    const int size = game.settings.rules().size;
    const float step = area.width / static_cast<float>(size);
    const auto at = [&](int x, int y) {
        return Vec(area.left, area.top) + (Vec(sf::Vector2i(x, y)) + Vec(0.5F, 0.5F)) * step;
    };
    for (int line = 0; line < size; ++line) {
        canvas.line(at(line, 0), at(line, size - 1), ink, 0.7F);
        canvas.line(at(0, line), at(size - 1, line), ink, 0.7F);
    }
    if (std::ssize(game.board) != std::ptrdiff_t{size} * size) return;
    for (int index = 0; index < size * size; ++index) {
        const char stone = game.board[index];
        if (stone == '.') continue;
        const sf::Color other = stone == 'w' ? sf::Color::White : theme::danger;
        canvas.disc(at(index % size, index / size), step * 0.52F,
                    stone == 'b' ? sf::Color::Black : other);
    }
}

ListRow unfinished_row(const UnfinishedGame& game) {
    const GameRow row = game_row(game);
    return {row.title, row.details, row.status, game.awaits_us(),
            [&game](Canvas& canvas, Rect area) { draw_small_board(canvas, area, game.preview); }};
}

}  // namespace

void draw_unfinished_games(Ui& ui, Rect area, AppContext& context, ListView& list) {
    // A copy, so that a click opens the game that was drawn even if the list has just changed.
    const auto games = std::make_shared<std::vector<UnfinishedGame>>(context.unfinished.games());
    ui.canvas().text(tr("Unfinished games"), cut_top(area, 32, gap), {18, theme::text, true});
    list.draw(ui, area,
              {static_cast<int>(games->size()),
               [games](int index) { return unfinished_row((*games)[index]); },
               [games, &context](int index) {
                   context.next_screen = game_screen(context, (*games)[index].plan);
               },
               "", unfinished_row_height});
}

}  // namespace gomoku::client::window
