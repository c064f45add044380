#include "unfinished_list.hpp"

#include "gomoku/client/wording_lists.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr float unfinished_row_height = 104;

ListRow unfinished_row(const UnfinishedGame& game) {
    const GameRow row = game_row(game);
    return {
        row.title, row.details, row.status, game.awaits_us(), [&game](Canvas& canvas, Rect area) {
            draw_small_board(canvas, area, game.preview.settings.rules().size, game.preview.board);
        }};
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
