#include "screens.hpp"

#include <utility>

namespace gomoku::client::window {

std::unique_ptr<Screen> local_game_screen(AppContext& context, Settings settings) {
    return game_screen(
        context, {Intent::share_screen, {}, context.preferences.name, {}, std::move(settings)});
}

std::unique_ptr<Screen> screen_for_link(AppContext& context, const Destination& link,
                                        const std::string& name, bool enters) {
    if (!link.key.empty()) return player_screen(context, link.address, link.key);
    if (!link.game.empty()) return game_link_screen(context, link.address, link.game);
    if (!link.tournament.empty()) {
        return tournament_screen(context, {.address = link.address,
                                           .code = link.tournament,
                                           .card = link.card,
                                           .enters = enters});
    }
    if (link.card.empty()) return nullptr;
    return code_screen(context, {Intent::play, link.address, name, link.card}, true);
}

std::unique_ptr<Screen> empty_study_screen(AppContext& context) {
    return review_screen(
        context, {.size = context.default_board_size, .rule = context.preferences.computer_rule});
}

}  // namespace gomoku::client::window
