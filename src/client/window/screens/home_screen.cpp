#include <utility>

#include "gomoku/client/paths.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/core/notation.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "client/window/board/board_view.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"
#include "screen.hpp"

namespace gomoku::client::window {
namespace {

constexpr std::size_t max_host_length = 260;

Game demo_game() {
    Game game({}, {Seat{0}, Seat{1}});
    for (const Move move : parse_moves("h8 i9 j8 i8 i7 g9 h9 h6 h10 h7 g10 j7 k9 l10 i10", 15))
        game.play(move);
    return game;
}

class HomeScreen final : public Screen {
public:
    explicit HomeScreen(AppContext& context)
        : context_(context),
          name_(max_name_length, context.preferences.name),
          host_(max_host_length, context.preferences.host),
          room_(max_code_length, context.preferences.room) {}

    bool update(Instant /*now*/) override {
        // Not in the constructor: the previous screen locks its saved game until it is destroyed.
        if (!std::exchange(looked_for_games_, true)) find_unfinished_game();
        context_.preferences.name = printable(name_.text());
        context_.preferences.host = as_typed(host_.text());
        context_.preferences.room = as_typed(room_.text());
        if (!context_.notice.empty()) error_ = std::exchange(context_.notice, {});
        return false;
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        const BoardLayout layout(canvas.bounds());
        draw_board(canvas, context_.assets, Grid(layout.board, 15, canvas.scale()), scene_);

        Rect area = layout.panel;
        const Rect tools = cut_bottom(area, 32);
        cut_top(area, std::max(0.F, (area.height - 570) / 3));
        const Rect heading = cut_top(area, 48);
        canvas.text(tr("Gomoku"), heading, {38, theme::text, true});
        canvas.text(tr("Five in a row, with anyone, anywhere."), cut_top(area, 22, 12),
                    {15, theme::muted});
        draw_offline(ui, area);
        draw_fields(ui, area);
        button(ui, cut_top(area, button_height, gap),
               {"play", tr("Play online"), [this] { play(); }, ButtonStyle::primary});
        button_row(
            ui, cut_top(area, button_height, gap),
            {{"new-room", tr("New room"), [this] { go_online(Intent::create, new_game_screen); }},
             {"lobby", tr("Lobby"), [this] { go_online(Intent::join, lobby_screen); }},
             {"watch", tr("Watch"), [this] { go_online(Intent::watch, game_screen); }}});
        Rect error_area = cut_top(area, 42, 4);
        canvas.paragraph(error_, error_area, warning_style);

        Rect corner = inset(heading, 0, 6);
        button_at_right(ui, corner, {"library", tr("My games"), [this] {
                                         context_.next_screen = library_screen(context_);
                                     }});
        // Each language is labelled in that language, for those who cannot read the current one.
        button_row(ui, tools,
                   {{"background", tr("Background"), [this] { context_.next_background(); },
                     ButtonStyle::quiet},
                    {"language", current_language() == Language::english ? "中文" : "English",
                     [this] { switch_language(); }, ButtonStyle::quiet}},
                   4);
    }

private:
    void find_unfinished_game() {
        const auto saved = SavedSession::claim_latest(unfinished_games_folder());
        if (!saved) return;
        unfinished_ = saved->contents().plan;
        unfinished_->continues = saved->folder();
    }

    void draw_offline(Ui& ui, Rect& area) {
        Rect row = cut_top(area, 42, gap);
        const Rect level = cut_right(row, 150, gap);
        button(ui, row,
               {"computer", tr("Play the computer"), [this] { play_computer(); },
                ButtonStyle::primary});
        level_stepper(ui, level, context_.preferences.settings.level);
        if (unfinished_) {
            button(ui, cut_top(area, button_height, gap),
                   {"continue", tr("Continue: {}", saved_game_label(*unfinished_)),
                    [this] { context_.next_screen = game_screen(context_, *unfinished_); },
                    ButtonStyle::selected});
        }
        button_row(ui, cut_top(area, button_height, 18),
                   {{"share", tr("Share this screen"), [this] { go_local(Intent::share_screen); }},
                    {"serve", tr("Host for my network"), [this] { go_local(Intent::host); }}});
    }

    void play_computer() {
        const Settings settings{.computers = 1, .level = context_.preferences.settings.level};
        context_.next_screen = game_screen(
            context_, {Intent::share_screen, {}, context_.preferences.name, {}, settings});
    }

    void draw_fields(Ui& ui, Rect& area) {
        const auto field = [&](const char* id, const std::string& label, TextEdit& edit,
                               const std::string& hint) {
            caption(ui, area, label);
            text_field(ui, cut_top(area, 36, 9), id, edit, hint, [this] { play(); });
        };
        field("name", tr("Your name"), name_, tr("Guest"));
        field("host", tr("Host"), host_, tr("example.org, or a link from a friend"));
        field("room", tr("Room code"), room_, tr("None: play whoever comes next"));
        if (wanted_focus_) ui.focus(std::exchange(wanted_focus_, nullptr));
        ui.set_default_focus("name");
    }

    void play() { go_online(Intent::play, game_screen); }

    void go_online(Intent intent, std::unique_ptr<Screen> (*open)(AppContext&, Plan)) {
        Preferences& typed = context_.preferences;
        const auto where = parse_destination(typed.host);
        if (where && !where->room.empty()) {
            // Split the link into host and room, so that a saved link cannot override a room code
            // that is typed later.
            typed.host = to_string(where->address);
            typed.room = where->room;
            if (where->watch && intent == Intent::play) intent = Intent::watch;
        }
        const auto code = canonical_room_code(typed.room);
        if (typed.host.empty()) {
            show_error("host", tr("Enter the host that runs the relay."));
        } else if (!where) {
            show_error("host", tr("'{}' is not a host name or address.", typed.host));
        } else if (!code && (intent == Intent::watch || !typed.room.empty())) {
            show_error("room", explain(refusal::bad_code()));
        } else {
            context_.next_screen =
                open(context_, {intent, where->address, typed.name, code.value_or(""), {}});
        }
    }

    void go_local(Intent intent) {
        context_.next_screen = new_game_screen(
            context_, {intent, context_.hosting, context_.preferences.name, {}, {}});
    }

    void show_error(const char* field, std::string message) {
        wanted_focus_ = field;
        error_ = std::move(message);
    }

    void switch_language() {
        const Language other =
            current_language() == Language::english ? Language::chinese : Language::english;
        set_language(other);
        context_.preferences.language = other;
        error_.clear();
    }

    AppContext& context_;
    const BoardScene scene_ = scene_of(demo_game());
    TextEdit name_;
    TextEdit host_;
    TextEdit room_;
    std::optional<Plan> unfinished_;
    bool looked_for_games_ = false;
    std::string error_;
    const char* wanted_focus_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> home_screen(AppContext& context) {
    return std::make_unique<HomeScreen>(context);
}

}  // namespace gomoku::client::window
