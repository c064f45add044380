#include <utility>

#include "gomoku/client/code_lookup.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "client/window/board/board_view.hpp"
#include "client/window/screens/learn/learn_screens.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/screens/settings/rule_pickers.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"
#include "sample_game.hpp"
#include "unfinished_list.hpp"

namespace gomoku::client::window {
namespace {

constexpr std::size_t max_host_length = 400;
constexpr float lesson_offer_height = 54;
constexpr Millis rename_pause{1000};

class HomeScreen final : public Screen {
public:
    explicit HomeScreen(AppContext& context)
        : context_(context),
          name_(max_name_length, context.preferences.name),
          host_(max_host_length, context.preferences.host),
          room_(max_host_length, context.preferences.room) {}

    ~HomeScreen() override { send_name(); }

    bool update(Instant now) override {
        // Not in the constructor: the previous screen locks its saved game until it is destroyed.
        if (!std::exchange(looked_for_games_, true)) context_.unfinished.refresh();
        const bool renamed = update_name(now);
        // A link belongs in the other field, wherever it is pasted.
        if (room_.text().find("://") != std::string::npos) {
            host_ = std::exchange(room_, TextEdit(max_host_length));
            wanted_focus_ = "host";
        }
        context_.preferences.host = without_fragment(host_.text());
        context_.preferences.room = as_typed(room_.text());
        context_.take_notice(error_);
        return list_.update(now) || renamed;
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        const BoardLayout layout(canvas.bounds());
        const bool offers_lesson = context_.preferences.offers_lesson;
        Rect beside{layout.board.left, layout.panel.top, layout.board.width, layout.panel.height};
        Rect offer = inset(layout.board, 12, 12);
        if (list_.is_empty()) {
            draw_board(canvas, context_.assets, Grid(layout.board, 15, canvas.scale()), scene_);
        } else {
            offer = beside;
            if (offers_lesson) cut_bottom(beside, lesson_offer_height, gap);
            list_.draw(ui, beside);
        }

        Rect area = layout.panel;
        const Rect tools = cut_bottom(area, 32);
        Rect heading = cut_top(area, 48);
        const Rect places = inset(cut_right(heading, 190, 4), 0, 8);
        canvas.text(tr("Gomoku"), heading, {30, theme::text, true});
        const bool roomy = area.height > 590;
        if (roomy)
            canvas.text(tr("Five in a row, with anyone, anywhere."), cut_top(area, 22, 4),
                        {15, theme::muted});
        cut_top(area, roomy ? 12 : 6);
        const float row_height = roomy ? button_height : 32;
        draw_offline(ui, area, row_height);
        cut_top(area, roomy ? 10 : 2);
        draw_fields(ui, area, roomy ? 36 : 28);
        button(ui, cut_top(area, row_height, gap),
               {"play", tr("Play online"), [this] { play(); },
                has_host() ? ButtonStyle::primary : ButtonStyle::normal});
        button_row(ui, cut_top(area, row_height, 4),
                   {{"new-room", tr("New room"), [this] { go_online(Intent::create); }},
                    {"lobby", tr("Lobby"), [this] { go_online(Intent::join); }},
                    {"watch", tr("Watch"), [this] { go_online(Intent::watch); }},
                    {"tournaments", tr("Tournaments"), [this] { open_tournaments(); }}},
                   4);
        canvas.paragraph(error_, area, warning_style);

        button_row(
            ui, places,
            {{"learn", tr("Learn"), [this] { context_.next_screen = learn_screen(context_); }},
             {"library", tr("My games"),
              [this] { context_.next_screen = library_screen(context_); }}},
            4);
        // Each language is labelled in that language, for those who cannot read the current one.
        button_row(
            ui, tools,
            {{"player", tr("Player"), [this] { open_player_screen(); }, ButtonStyle::quiet},
             {"background", tr("Background"),
              [this] { context_.pushed_screen = background_screen(context_); }, ButtonStyle::quiet},
             {"language", current_language() == Language::english ? "中文" : "English",
              [this] { switch_language(); }, ButtonStyle::quiet},
             {"help", tr("Help"), [this] { context_.pushed_screen = help_screen(context_); },
              ButtonStyle::quiet}},
            4);
        if (offers_lesson) draw_lesson_offer(ui, cut_bottom(offer, lesson_offer_height));
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::help) context_.pushed_screen = help_screen(context_);
    }

private:
    /// What is typed goes to the relays after a pause. Returns whether a name from another device
    /// has replaced the field's.
    bool update_name(Instant now) {
        std::string& name = context_.preferences.name;
        if (const std::string typed = printable(name_.text()); typed != known_name_) {
            known_name_ = typed;
            rename_at_ = now + rename_pause;
        }
        if (rename_at_) name = known_name_;
        if (rename_at_ && *rename_at_ <= now) send_name();
        if (name == known_name_) return false;
        name_ = TextEdit(max_name_length, name);
        known_name_ = printable(name_.text());
        name = known_name_;
        return true;
    }

    void send_name() {
        if (std::exchange(rename_at_, std::nullopt) && !known_name_.empty())
            context_.unfinished.rename(known_name_);
    }

    void draw_lesson_offer(Ui& ui, Rect card) {
        ui.canvas().shadow(card, theme::corner, 10);
        ui.canvas().fill(card, theme::page, theme::corner);
        Rect row = inset(card, 14, 11);
        button_at_right(
            ui, row,
            {"no-lesson", tr("No, thanks"), [this] { context_.preferences.offers_lesson = false; },
             ButtonStyle::quiet});
        button_at_right(
            ui, row,
            {"lesson", tr("First lesson"),
             [this] { context_.next_screen = lesson_screen(context_); }, ButtonStyle::selected});
        ui.canvas().text(tr("New to Gomoku?"), cut_top(row, 16), {14, theme::text, true});
        ui.canvas().text(tr("Learn the game in five minutes."), row, note_style);
    }

    void open_player_screen() {
        const auto where = parse_destination(host_.text()).value_or(Destination{});
        context_.next_screen = player_screen(context_, where.address, where.key);
    }

    /// Returns false unless the host is a link to a player, a game, a tournament or a card.
    bool follow_link() {
        const auto link = parse_destination(host_.text());
        if (link && link->key.empty() && host_.text().find("#key=") != std::string::npos) {
            host_ = TextEdit(max_host_length, to_string(link->address));
            show_error("host", tr("That is not a whole device link."));
            return true;
        }
        if (!link) return false;
        context_.next_screen = screen_for_link(context_, *link, context_.preferences.name);
        if (!context_.next_screen) return false;
        context_.preferences.host = to_string(link->address);
        return true;
    }

    /// Decides which of the two ways to play gets the one green button.
    bool has_host() const { return !context_.preferences.host.empty(); }

    void draw_offline(Ui& ui, Rect& area, float row_height) {
        Preferences& chosen = context_.preferences;
        const Rect card = cut_top(area, 128 + row_height, gap);
        ui.canvas().fill(card, theme::card, theme::corner);
        Rect inside = inset(card, gap, gap);
        const auto play_by = [&chosen](Rule rule, Opening opening) {
            chosen.computer_rule = rule;
            chosen.computer_opening = opening;
        };
        preset_choice(ui, cut_top(inside, 38, 4), computer_settings(),
                      [play_by](const Preset& preset) { play_by(preset.rule, preset.opening); });
        // Nothing here would show that an opening had stayed on under another rule.
        rule_choice(ui, cut_top(inside, 30, 4), chosen.computer_rule,
                    [play_by](Rule rule) { play_by(rule, Opening::none); });
        Rect row = cut_top(inside, 30, 6);
        const Rect level = cut_right(row, 124, gap);
        // Under an opening rule, who begins may end with either colour.
        const bool by_colour = chosen.computer_opening == Opening::none;
        choice(ui, row, "colour",
               {by_colour ? label(Colour::black) : tr("First"),
                by_colour ? label(Colour::white) : tr("Second"), tr("Random")},
               static_cast<std::size_t>(chosen.computer_opener),
               [&chosen](std::size_t index) { chosen.computer_opener = all_of<Opener>()[index]; });
        level_stepper(ui, level, chosen.settings.level);
        button(ui, inside,
               {"computer", tr("Play the computer"), [this] { play_computer(); },
                has_host() ? ButtonStyle::normal : ButtonStyle::primary});
        button_row(ui, cut_top(area, row_height, 4),
                   {{"share", tr("Share this screen"), [this] { go_local(Intent::share_screen); }},
                    {"serve", tr("Host for my network"), [this] { go_local(Intent::host); }}});
    }

    Settings computer_settings() const {
        const Preferences& chosen = context_.preferences;
        return {.rule = chosen.computer_rule,
                .opening = chosen.computer_opening,
                .computers = 1,
                .level = chosen.settings.level,
                .opener = chosen.computer_opener};
    }

    void play_computer() {
        context_.next_screen = local_game_screen(context_, computer_settings());
    }

    void draw_fields(Ui& ui, Rect& area, float height) {
        const auto field = [&](const char* id, const std::string& label, TextEdit& edit,
                               const std::string& hint) {
            caption(ui, area, label);
            text_field(ui, cut_top(area, height, height / 4), id, edit, hint, [this] { play(); });
        };
        if (wanted_focus_) ui.focus(std::exchange(wanted_focus_, nullptr));
        field("name", tr("Your name"), name_, tr("Guest"));
        field("host", tr("Host"), host_, tr("example.org, or a link from a friend"));
        field("room", tr("Code of a room, a tournament or your card"), room_,
              tr("None: play whoever comes next"));
        ui.set_default_focus("name");
    }

    void play() { go_online(Intent::play); }

    std::unique_ptr<Screen> screen_for(Plan plan) {
        if (plan.intent == Intent::create) return new_game_screen(context_, std::move(plan));
        if (plan.intent == Intent::join) return lobby_screen(context_, std::move(plan));
        return game_screen(context_, std::move(plan));
    }

    void go_online(Intent intent) {
        if (follow_link()) return;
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
        if (!where) {
            show_host_error();
        } else if ((intent == Intent::play || intent == Intent::watch) && where->room.empty() &&
                   may_be_club_code(typed.room)) {
            context_.next_screen =
                code_screen(context_, {intent, where->address, typed.name, typed.room});
        } else if (!code && (intent == Intent::watch || !room_.text().empty())) {
            show_error("room", explain(refusal::bad_code()));
        } else {
            context_.next_screen =
                screen_for({intent, where->address, typed.name, code.value_or(""), {}});
        }
    }

    void open_tournaments() {
        if (follow_link()) return;
        const auto where = parse_destination(context_.preferences.host);
        if (!where) return show_host_error();
        context_.next_screen = tournament_list_screen(context_, where->address);
    }

    void show_host_error() {
        const std::string& typed = context_.preferences.host;
        show_error("host", typed.empty() ? tr("Enter the host that runs the relay.")
                                         : tr("'{}' is not a host name or address.", typed));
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
    const BoardScene scene_ = sample_game();
    TextEdit name_;
    TextEdit host_;
    TextEdit room_;
    std::string known_name_ = printable(name_.text());
    std::optional<Instant> rename_at_;
    UnfinishedList list_{context_};
    bool looked_for_games_ = false;
    std::string error_;
    const char* wanted_focus_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> home_screen(AppContext& context) {
    return std::make_unique<HomeScreen>(context);
}

}  // namespace gomoku::client::window
