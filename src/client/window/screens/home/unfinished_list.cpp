#include "unfinished_list.hpp"

#include <algorithm>

#include "gomoku/client/wording_lists.hpp"
#include "gomoku/client/wording_tournament.hpp"

#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr float unfinished_row_height = 104;
constexpr Millis tournaments_refresh_period{10'000};

/// Four small boards stand for a tournament.
void draw_tournament_picture(Canvas& canvas, Rect area) {
    const float side = (area.width - 4) / 2;
    for (const float x : {0.F, side + 4}) {
        for (const float y : {0.F, side + 4})
            draw_small_board(canvas, {area.left + x, area.top + y, side, side}, 5,
                             "......w....bw...b.b......");
    }
}

}  // namespace

UnfinishedList::UnfinishedList(AppContext& context) : context_(context) {
    for (const PlayerKey& player : context.keys.all())
        relays_.emplace_back(context.network, player, tournaments_refresh_period);
}

bool UnfinishedList::update(Instant now) {
    bool changed = false;
    for (MyTournaments& relay : relays_) changed = relay.poll(now) || changed;
    return changed;
}

void UnfinishedList::draw(Ui& ui, Rect area) {
    // A copy, so that a click opens the row that was drawn even if the list has just changed.
    const auto shown = std::make_shared<std::vector<Entry>>(entries());
    const bool only_games =
        shown->size() == context_.unfinished.games().size() &&
        std::ranges::all_of(context_.unfinished.games(),
                            [](const UnfinishedGame& game) { return game.tournament.empty(); });
    ui.canvas().text(only_games ? tr("Unfinished games") : tr("Tournaments and unfinished games"),
                     cut_top(area, 32, gap), {18, theme::text, true});
    list_.draw(ui, area,
               {static_cast<int>(shown->size()), [shown](int index) { return (*shown)[index].row; },
                [shown, this](int index) { context_.next_screen = (*shown)[index].screen(); }, "",
                unfinished_row_height});
}

std::vector<UnfinishedList::Entry> UnfinishedList::entries() const {
    std::vector<Entry> entries;
    add_hosting(entries);
    std::vector<std::string> listed;
    for (const MyTournaments& relay : relays_) {
        if (!relay.list()) continue;
        for (const TournamentSummary& each : relay.list()->tournaments) {
            if (each.status == Status::over) continue;
            const TournamentPlan plan{.address = relay.player().address, .code = each.code};
            const GameRow row = tournament_row(each, plan.address);
            entries.push_back(
                {{row.title, row.details, row.status, each.has_board, draw_tournament_picture},
                 [this, plan] { return tournament_screen(context_, plan); }});
            listed.push_back(each.code);
        }
    }
    add_games(entries, listed);
    return entries;
}

void UnfinishedList::add_hosting(std::vector<Entry>& entries) const {
    const std::string title = hosted_before_ ? hosted_before_->unfinished : "";
    if (title.empty() && !context_.hosted) return;
    entries.push_back({{title.empty() ? tr("Tournaments") : title,
                        context_.hosted ? to_string(context_.hosted->public_address())
                                        : tr("Open it to host it again."),
                        context_.hosted ? tr("Hosted on this computer") : tr("Paused"),
                        context_.hosted != nullptr, draw_tournament_picture},
                       [this] { return hosting_screen(context_); }});
}

/// A tournament's game is reached through its tournament, which then leads on to the next.
void UnfinishedList::add_games(std::vector<Entry>& entries,
                               const std::vector<std::string>& listed) const {
    for (const UnfinishedGame& game : context_.unfinished.games()) {
        if (std::ranges::count(listed, game.tournament) > 0) continue;
        const GameRow row = game_row(game);
        const auto picture = [preview = game.preview](Canvas& canvas, Rect area) {
            draw_small_board(canvas, area, preview.settings.rules().size, preview.board);
        };
        const auto screen = [this, plan = game.plan, code = game.tournament] {
            return code.empty()
                       ? game_screen(context_, plan)
                       : tournament_screen(context_, {.address = plan.address, .code = code});
        };
        entries.push_back(
            {{row.title, row.details, row.status, game.awaits_us(), picture}, screen});
    }
}

}  // namespace gomoku::client::window
