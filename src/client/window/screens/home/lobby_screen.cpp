#include <utility>

#include "gomoku/client/lobby_browser.hpp"
#include "gomoku/client/wording.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

class LobbyScreen final : public Screen {
public:
    LobbyScreen(AppContext& context, Plan plan) : context_(context), plan_(std::move(plan)) {}

    bool update(Instant now) override {
        if (!browser_) return false;
        const bool has_notice = context_.take_notice(notice_);
        return browser_->poll(now) || has_notice;
    }

    void draw(Ui& ui) override {
        if (!browser_) {
            browser_.emplace(context_.network, plan_.address);
            browser_->show_page(page_);
        }
        Rect area = list_page(ui.canvas().bounds());
        Rect header = cut_top(area, button_height, 2 * gap);
        const Rect footer = cut_bottom(area, button_height, gap);
        button_at_right(ui, header, back_button(context_));
        button_at_right(ui, header, {"new-room", tr("New room"), [this] { create(); }});
        ui.canvas().text(title() + " · " + to_string(plan_.address), header, heading_style);

        if (!notice_.empty()) ui.canvas().text(notice_, cut_top(area, 22, 4), warning_style);

        const auto& list = browser_->list();
        if (browser_->problem() || !list || list->rooms.empty()) {
            draw_empty_state(ui, area);
            return;
        }
        const float height = 2 * (area.height + gap) / rooms_per_page - gap;
        Rect row;
        for (std::size_t i = 0; i < std::min(list->rooms.size(), rooms_per_page); ++i) {
            if (i % 2 == 0) row = cut_top(area, height, gap);
            draw_room(ui, cut_left(row, (area.width - gap) / 2, gap), list->rooms[i]);
        }
        draw_pager(ui, around(centre_of(footer), 380, footer.height), *list);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) context_.going_back = true;
    }

    std::string title() const override { return tr("Lobby"); }

private:
    void draw_empty_state(Ui& ui, Rect area) {
        if (const auto& problem = browser_->problem()) {
            draw_page_message(ui, area, explain(*problem), theme::warning,
                              [this] { show_page(0); });
        } else {
            draw_page_message(
                ui, area, browser_->list() ? tr("No public rooms right now.") : tr("Connecting…"),
                theme::muted);
        }
    }

    void draw_room(Ui& ui, Rect card, const RoomSummary& room) {
        Canvas& canvas = ui.canvas();
        canvas.fill(card, theme::card, theme::corner);
        Rect area = inset(card, gap, gap);
        draw_small_board(canvas, cut_left(area, area.height, 12), room.settings.rules().size,
                         room.board);
        Rect buttons = cut_bottom(area, 30);
        const bool waiting = room.status == Status::waiting;
        button_at_right(ui, buttons, {"watch" + room.room, tr("Watch"), [this, code = room.room] {
                                          enter(Intent::watch, code);
                                      }});
        if (waiting) {
            button_at_right(
                ui, buttons,
                {"join" + room.room, tr("Join"),
                 [this, code = room.room] { enter(Intent::join, code); }, ButtonStyle::primary});
        }
        if (room.spectators > 0)
            canvas.text(tr("{} watching", room.spectators), buttons, note_style);
        const TextStyle names{area.height < 76 ? 13.F : 15.F, theme::text, true};
        // Two lines, so that a long name hides neither the other nor a bot's mark.
        Rect lines{area.left, area.top, area.width, 2 * names.line_height()};
        canvas.paragraph(player_names(room), lines, names);
        cut_top(area, lines.top - area.top);
        const float line = std::min(area.height / 2, 20.F);
        canvas.text(summary(room.settings), cut_top(area, line), note_style);
        canvas.text(dotted({occupancy(room), room.room}), cut_top(area, line),
                    {13, waiting ? theme::bright_accent : theme::muted});
    }

    void draw_pager(Ui& ui, Rect row, const RoomList& list) {
        const int page = list.page;
        button(ui, cut_left(row, 110),
               repeating({"previous", tr("Previous"), [this, page] { show_page(page - 1); },
                          ButtonStyle::normal, page > 0}));
        button(ui, cut_right(row, 110),
               repeating({"next", tr("Next"), [this, page] { show_page(page + 1); },
                          ButtonStyle::normal, page + 1 < list.pages}));
        ui.canvas().text(tr("Page {} of {}", page + 1, list.pages), row,
                         {14, theme::muted, false, Align::centre});
    }

    void show_page(int page) { browser_->show_page(page_ = page); }

    /// Leaving that screen comes back here. Until then, the relay is not asked for the list.
    void open(std::unique_ptr<Screen> screen) {
        context_.pushed_screen = std::move(screen);
        browser_.reset();
        notice_.clear();
    }

    void enter(Intent intent, const std::string& code) {
        open(game_screen(context_, {intent, plan_.address, plan_.name, code, {}}));
    }

    void create() {
        open(new_game_screen(context_, {Intent::create, plan_.address, plan_.name, {}, {}}));
    }

    AppContext& context_;
    Plan plan_;
    std::optional<LobbyBrowser> browser_;
    int page_ = 0;
    std::string notice_;
};

}  // namespace

std::unique_ptr<Screen> lobby_screen(AppContext& context, Plan plan) {
    return std::make_unique<LobbyScreen>(context, std::move(plan));
}

}  // namespace gomoku::client::window
