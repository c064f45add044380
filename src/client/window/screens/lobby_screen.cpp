#include "gomoku/client/lobby_browser.hpp"
#include "gomoku/client/wording.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"
#include "screen.hpp"

namespace gomoku::client::window {
namespace {

class LobbyScreen final : public Screen {
public:
    LobbyScreen(AppContext& context, Plan plan)
        : context_(context), plan_(std::move(plan)), browser_(context.network, plan_.address) {}

    bool update(Instant now) override { return browser_.poll(now); }

    void draw(Ui& ui) override {
        Rect area = list_page(ui.canvas().bounds());
        Rect header = cut_top(area, button_height, 2 * gap);
        const Rect footer = cut_bottom(area, button_height, gap);
        button_at_right(ui, header, {"back", tr("Back"), [this] { back(); }});
        button_at_right(ui, header,
                        {"new-room", tr("New room"), [this] { create(); }, ButtonStyle::primary});
        ui.canvas().text(title() + " · " + to_string(plan_.address), header, heading_style);

        const auto& list = browser_.list();
        if (browser_.problem() || !list || list->rooms.empty()) {
            draw_empty_state(ui, area);
            return;
        }
        const float height = area.height / rooms_per_page - 4;
        for (std::size_t i = 0; i < std::min(list->rooms.size(), rooms_per_page); ++i) {
            draw_room(ui, cut_top(area, height, 4), list->rooms[i]);
        }
        draw_pager(ui, around(centre_of(footer), 380, footer.height), *list);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) back();
    }

    std::string title() const override { return tr("Lobby"); }

private:
    void draw_empty_state(Ui& ui, Rect area) {
        const auto& problem = browser_.problem();
        area = inset(area, 120, area.height / 3);
        const std::string text = problem           ? explain(*problem)
                                 : browser_.list() ? tr("No public rooms right now.")
                                                   : tr("Connecting…");
        ui.canvas().paragraph(text, area,
                              {16, problem ? theme::warning : theme::muted, false, Align::centre});
        if (!problem) return;
        button(ui, around(centre_of(cut_top(area, 76)), 160, button_height),
               {"retry", tr("Try again"), [this] { browser_.show_page(0); }, ButtonStyle::primary});
    }

    void draw_room(Ui& ui, Rect card, const RoomSummary& room) {
        Canvas& canvas = ui.canvas();
        canvas.fill(card, theme::card, theme::corner);
        Rect row = around(centre_of(card), card.width - 28, 40);
        Rect buttons = inset(cut_right(row, 170, gap), 0, 4);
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
        Rect left = cut_left(row, 150, gap);
        canvas.text(room.room, cut_top(left, 22), {15, theme::text, true});
        canvas.text(occupancy(room), left, {13, waiting ? theme::bright_accent : theme::muted});
        canvas.text(player_names(room), cut_top(row, 22), {15});
        canvas.text(dotted({summary(room.settings),
                            room.spectators > 0 ? tr("{} watching", room.spectators) : ""}),
                    row, note_style);
    }

    void draw_pager(Ui& ui, Rect row, const RoomList& list) {
        const int page = list.page;
        button(ui, cut_left(row, 110),
               {"previous", tr("Previous"), [this, page] { browser_.show_page(page - 1); },
                ButtonStyle::normal, page > 0});
        button(ui, cut_right(row, 110),
               {"next", tr("Next"), [this, page] { browser_.show_page(page + 1); },
                ButtonStyle::normal, page + 1 < list.pages});
        ui.canvas().text(tr("Page {} of {}", page + 1, list.pages), row,
                         {14, theme::muted, false, Align::centre});
    }

    void enter(Intent intent, const std::string& code) {
        context_.next_screen = game_screen(context_, {intent, plan_.address, plan_.name, code, {}});
    }

    void create() {
        context_.next_screen =
            new_game_screen(context_, {Intent::create, plan_.address, plan_.name, {}, {}});
    }

    void back() { context_.going_back = true; }

    AppContext& context_;
    Plan plan_;
    LobbyBrowser browser_;
};

}  // namespace

std::unique_ptr<Screen> lobby_screen(AppContext& context, Plan plan) {
    return std::make_unique<LobbyScreen>(context, std::move(plan));
}

}  // namespace gomoku::client::window
