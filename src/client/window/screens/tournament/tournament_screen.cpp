#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_tournament.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/widgets.hpp"
#include "standings_table.hpp"
#include "tournament_panel.hpp"
#include "wall_view.hpp"

namespace gomoku::client::window {
namespace {

/// It stays beneath the boards that it opens, so that it can take us from any of them to our next.
class TournamentScreen final : public Screen {
public:
    TournamentScreen(AppContext& context, TournamentPlan plan)
        : context_(context),
          client_(std::make_shared<TournamentClient>(context.network, std::move(plan))) {}

    bool update(Instant now) override {
        const TournamentClient::Changes changes = client_->poll(now);
        std::string notice;
        const bool has_notice = context_.take_notice(notice);
        if (has_notice) panel_.notify(std::move(notice));
        if (const auto refused = client_->take_refusal()) panel_.notify(explain(*refused));
        if (changes.tournament) on_tournament();
        return has_notice || changes.tournament || (changes.standings && !showing_wall_) ||
               (changes.wall && showing_wall_ && !covered_ && wall_.is_stale());
    }

    void draw(Ui& ui) override {
        set_covered(context_.pushed_screen != nullptr);
        if (!client_->tournament()) return draw_connection_status(ui);
        if (std::exchange(asks_to_go_back_, false)) ui.ask(TournamentPanel::back_id);
        const TournamentLayout layout(ui.canvas().bounds());
        choice(ui, layout.tabs, "tab", {tr("Standings"), tr("Wall")}, showing_wall_ ? 1 : 0,
               [this](std::size_t tab) {
                   showing_wall_ = tab == 1;
                   has_chosen_tab_ = true;
               });
        const auto& you = client_->tournament()->you;
        if (showing_wall_) wall_.draw(ui, layout.body);
        if (!showing_wall_)
            standings_.draw(ui, layout.body, client_->standings(), you ? you->member : 0);
        ui.set_default_focus(showing_wall_ ? "wall" : "standings");
        panel_.draw(ui, layout);
    }

    void key(const Key& key) override {
        if (key.code != Key::Code::escape) return;
        (panel_.is_playing() ? asks_to_go_back_ : context_.going_back) = true;
    }

    std::string title() const override {
        if (client_->problem()) return tr("Not connected");
        if (client_->lost_at()) return tr("Reconnecting…");
        if (!client_->tournament()) return tr("Connecting…");
        const answer::Tournament& tournament = *client_->tournament();
        return dotted({tournament.title, progress_text(tournament), standing_text(tournament)});
    }

    bool wants_foreground() override {
        if (!(client_->has_new_board() || wants_board_) || context_.pushed_screen ||
            context_.next_screen)
            return false;
        if (!std::exchange(wants_board_, false)) context_.play(SoundEffect::turn);
        go_to_board();
        return true;
    }

    std::optional<Banner> banner() override {
        const BoardSummary* own = client_->board_to_play();
        if (!own || own->real_board || own->room == open_room_) return std::nullopt;
        return Banner{tr("Your own game is waiting."),
                      {{"own-board", tr("Go to my board"), [this] { wants_board_ = true; },
                        ButtonStyle::primary}}};
    }

private:
    /// Until a tab is chosen, one who is not playing sees the boards while a round is on.
    void on_tournament() {
        const auto& tournament = client_->tournament();
        if (!tournament) return;
        if (std::exchange(round_, tournament->round) != tournament->round) panel_.notify("");
        if (!has_chosen_tab_ && !covered_)
            showing_wall_ = tournament->unfinished > 0 && !tournament->entered;
    }

    void set_covered(bool covered) {
        covered_ = covered;
        if (!covered) open_room_.clear();
        client_->follow_standings(!covered && !showing_wall_);
        client_->follow_wall(!covered && showing_wall_);
    }

    void open(std::unique_ptr<Screen> screen) {
        context_.pushed_screen = std::move(screen);
        panel_.notify("");
        set_covered(true);
    }

    void open_room(Plan plan, int board) {
        open_room_ = plan.room;
        const std::string heading = tr("Round {} · Board {}", client_->tournament()->round, board);
        open(game_screen(context_, std::move(plan), TournamentBoard{client_, heading}));
    }

    void go_to_board() {
        const BoardSummary* own = client_->board_to_play();
        if (own) open_room(client_->go_to_board(), own->board);
    }

    void open_board(const BoardSummary& board) {
        if (!client_->tournament()) return;
        has_chosen_tab_ = true;
        const BoardSummary* own = client_->board_to_play();
        if (own && own->room == board.room) return go_to_board();
        if (!board.room.empty()) return open_room(client_->plan_to_watch(board), board.board);
        if (board.game.empty()) return panel_.notify(tr("No game was played on screen there."));
        open(game_link_screen(context_, client_->plan().address, board.game, client_->plan().key));
    }

    void draw_connection_status(Ui& ui) {
        Rect area = around(centre_of(ui.canvas().bounds()), 440, 240);
        const bool needs_card = client_->needs_card();
        ui.canvas().text(needs_card ? tr("Your card") : title(), cut_top(area, 34, gap),
                         {24, theme::text, true, Align::centre});
        const TextStyle style{15, theme::warning, false, Align::centre};
        const std::string cause = client_->problem() ? explain(*client_->problem()) : "";
        ui.canvas().paragraph(cause, area, style);
        if (panel_.notice() != cause) ui.canvas().paragraph(panel_.notice(), area, style);
        cut_top(area, 2 * gap);
        std::vector<Button> buttons;
        if (needs_card) {
            buttons.push_back(panel_.draw_card_field(ui, cut_top(area, button_height, gap)));
        } else if (client_->problem()) {
            buttons.push_back(
                {"retry", tr("Try again"), [this] { client_->retry(); }, ButtonStyle::primary});
        }
        buttons.push_back(back_button(context_));
        button_row(ui, cut_top(area, button_height), buttons);
        ui.set_default_focus(needs_card ? "card" : buttons.front().id);
    }

    AppContext& context_;
    std::shared_ptr<TournamentClient> client_;
    TournamentPanel panel_{context_, *client_, [this] { go_to_board(); }};
    StandingsTable standings_;
    WallView wall_{*client_, [this](const BoardSummary& board) { open_board(board); }};
    /// That of the board that covers us.
    std::string open_room_;
    int round_ = 0;
    bool wants_board_ = false;
    bool showing_wall_ = false;
    bool has_chosen_tab_ = false;
    bool covered_ = false;
    bool asks_to_go_back_ = false;
};

}  // namespace

std::unique_ptr<Screen> tournament_screen(AppContext& context, TournamentPlan plan) {
    plan.keeps_keys_in = player_keys_folder();
    plan.name = context.preferences.name;
    return std::make_unique<TournamentScreen>(context, std::move(plan));
}

}  // namespace gomoku::client::window
