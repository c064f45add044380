#include "gomoku/client/window.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

#include "gomoku/client/paths.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_tournament.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/present/names.hpp"

#include "client/window/platform/x11.hpp"
#include "client/window/screens/screen_stack.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"

namespace gomoku::client::window {
namespace {

/// SFML has no wait with a timeout, so it is polled: often after recent input, seldom when idle.
constexpr Millis busy_sleep{8};
constexpr Millis idle_sleep{100};
constexpr Millis stays_busy_for{500};

Instant now() {
    return std::chrono::steady_clock::now();
}

Backgrounds load_backgrounds(const Preferences& preferences) {
    std::vector<std::filesystem::path> files = pictures_in(resource_folder() / "backgrounds");
    std::ranges::copy(pictures_in(backgrounds_folder()), std::back_inserter(files));
    for (const std::string& added : preferences.pictures) {
        // One that is missing may be on a drive that comes back.
        if (std::error_code missing; std::filesystem::exists(added, missing))
            files.emplace_back(added);
    }
    return {std::move(files), preferences.background};
}

void draw_banner(Ui& ui, const Banner& banner) {
    Rect panel = BoardLayout(ui.canvas().bounds()).panel;
    const Rect card = cut_top(panel, 58);
    ui.canvas().fill(card, theme::page, theme::corner);
    ui.canvas().outline(card, theme::warning, theme::corner, 2);
    ui.add({.id = "banner", .area = card});
    Rect row = inset(card, 12, 13);
    for (const Button& spec : std::views::reverse(banner.buttons)) button_at_right(ui, row, spec);
    const TextStyle style{13, theme::warning, true};
    const float height = ui.canvas().paragraph_height(banner.text, row.width, style);
    row = around(centre_of(row), row.width, std::min(height, 2 * style.line_height()));
    ui.canvas().paragraph(banner.text, row, style);
}

std::unique_ptr<Screen> first_screen(AppContext& context, const Launch& launch) {
    context.default_board_size = launch.plan.settings.rules().size;
    if (!launch.record.empty()) return record_screen(context, launch.record, launch.encoding);
    const Destination link{.address = launch.plan.address,
                           .game = launch.game,
                           .key = launch.key,
                           .tournament = launch.tournament,
                           .card = launch.card};
    if (auto screen = screen_for_link(context, link, launch.plan.name, launch.enters))
        return screen;
    if (launch.lobby) return lobby_screen(context, launch.plan);
    return launch.straight_in ? game_screen(context, launch.plan) : home_screen(context);
}

/// The window and its loop, which draws only when something has changed.
class App {
public:
    explicit App(const Launch& launch)
        : wanted_scale_(launch.scale.value_or(desktop_scale())),
          input_([this] { return open_window(); }),
          context_{network_,
                   launch.preferences,
                   launch.hosting,
                   launch.page,
                   {load_backgrounds(launch.preferences)},
                   Sounds(resource_folder() / "sounds")} {
        for (const auto& file : std::views::reverse(launch.backgrounds))
            context_.show_background(file);
        screens_.push(first_screen(context_, launch));
    }

    void run() {
        while (!screens_.is_closed()) {
            const X11Input::Batch batch = input_.take();
            handle_in_order(batch.keys);
            if (batch.had_events) busy_until_ = now() + stays_busy_for;
            needs_redraw_ = needs_redraw_ || batch.exposed;
            refresh();
            network_.wait(input_.descriptor(), sleep_time());
        }
    }

private:
    sf::WindowHandle open_window() {
        const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
        const float scale =
            std::min({wanted_scale_, 0.96F * static_cast<float>(desktop.width) / default_window.x,
                      0.92F * static_cast<float>(desktop.height) / default_window.y});
        const sf::Vector2u size(default_window * scale);
        // The first frame sets the title, so a script that finds it loses no input.
        window_.create({size.x, size.y}, "");
        // SFML 2.5 centres by the screen's width both ways, which can put the window below it.
        window_.setPosition(sf::Vector2i(sf::Vector2u(desktop.width, desktop.height) - size) / 2);
        const sf::Image icon = render_stone(Colour::white, 64);
        window_.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
        return window_.getSystemHandle();
    }

    Vec logical(int x, int y) const { return Vec(sf::Vector2i(x, y)) / canvas_.scale(); }

    /// Keys and clicks come on two connections. SFML sees the presses too, which tells where each
    /// key belongs among the clicks. All is read first, since a frame may be slow.
    void handle_in_order(std::span<const std::optional<Key>> keys) {
        std::vector<sf::Event> events;
        for (sf::Event event{}; window_.pollEvent(event);) events.push_back(event);
        const auto handle_next_key = [&] {
            if (const std::optional<Key>& key = keys.front()) handle_input([&] { handle(*key); });
            keys = keys.subspan(1);
        };
        for (const sf::Event& event : events) {
            if (event.type == sf::Event::KeyPressed && !keys.empty()) handle_next_key();
            handle(event);
        }
        while (!keys.empty()) handle_next_key();
    }

    void handle(const sf::Event& event) {
        const auto& button = event.mouseButton;
        const auto& wheel = event.mouseWheelScroll;
        switch (event.type) {
            case sf::Event::Closed: handle_input([&] { ask_to_close(); }); break;
            case sf::Event::Resized: needs_redraw_ = resized_ = true; break;
            case sf::Event::MouseLeft: needs_redraw_ |= ui_.move_pointer(std::nullopt); break;
            case sf::Event::MouseMoved:
                needs_redraw_ |= ui_.move_pointer(logical(event.mouseMove.x, event.mouseMove.y));
                break;
            case sf::Event::MouseButtonPressed:
                if (button.button == sf::Mouse::Left)
                    handle_input([&, at = now()] { ui_.press(logical(button.x, button.y), at); });
                break;
            case sf::Event::MouseButtonReleased:
                if (button.button == sf::Mouse::Left)
                    handle_input([&] { ui_.release(logical(button.x, button.y)); });
                break;
            case sf::Event::MouseWheelScrolled:
                handle_input(
                    [&] { ui_.scroll(logical(wheel.x, wheel.y), wheel.delta > 0 ? 1 : -1); });
                break;
            default: break;
        }
    }

    void handle(const Key& key) {
        if (ui_.key(key)) return;
        if (key.is_shortcut('q')) return ask_to_close();
        if (key.code == Key::Code::escape && std::exchange(asks_to_stop_hosting_, false)) return;
        if (asks_to_stop_hosting_) return;
        if (key.is_shortcut('b')) context_.next_background();
        screens_.top().key(key);
    }

    /// Refreshes first, so that input goes to up-to-date controls, and redraws afterwards.
    template <class Input>
    void handle_input(Input input) {
        refresh();
        input();
        needs_redraw_ = true;
        busy_until_ = now() + stays_busy_for;
    }

    /// A host is asked before any screen is closed. Closing a second time answers it.
    void ask_to_close() {
        asks_to_stop_hosting_ = context_.hosted && !asks_to_stop_hosting_;
        if (!asks_to_stop_hosting_) screens_.close();
    }

    void draw_hosting_question() {
        const auto cancel = [this] { asks_to_stop_hosting_ = false; };
        message_dialog(ui_, {480, 180}, tr("Close the window?"), stop_hosting_question(),
                       {{"stop-hosting", tr("Stop hosting"),
                         [this, cancel] {
                             cancel();
                             context_.quitting = true;
                         },
                         ButtonStyle::danger},
                        {"go-on-hosting", tr("Cancel"), cancel}},
                       cancel);
        ui_.set_default_focus("go-on-hosting");
    }

    void poll_hosting_and_browser() {
        try {
            if (context_.hosted) context_.hosted->poll(now());
        } catch (const StorageError& error) {
            show_notice(explain(Failure{Fault::cannot_host, context_.hosting, error.what()}));
            context_.hosted.reset();
        }
        if (const auto link = context_.browser.take_failure()) {
            copy_to_clipboard(*link);
            show_notice(
                tr("No browser opened. Paste the link, which is copied, into yours, and keep it "
                   "secret."));
        }
    }

    void refresh() {
        needs_redraw_ |= screens_.apply_pending_change();
        for (const auto& file : context_.assets.backgrounds.take_unreadable()) {
            show_notice(tr("Cannot show {}. Use a JPEG or PNG picture.",
                           printable(file.filename().string())));
        }
        poll_hosting_and_browser();
        if (const auto notice = context_.puzzle_store.take_notice()) show_notice(*notice);
        needs_redraw_ |= context_.unfinished.poll(now());
        if (const auto name = context_.unfinished.take_new_name())
            context_.preferences.name = *name;
        needs_redraw_ |= screens_.update(now());
        save_preferences_if_changed();
        if (needs_redraw_ || (ui_.next_redraw() && *ui_.next_redraw() <= now())) draw();
    }

    void draw() {
        const std::optional<Banner> banner = screens_.covered_banner();
        do {
            canvas_.begin(fitting_scale(Vec(window_.getSize()), wanted_scale_));
            ui_.begin_frame(now());
            screens_.top().draw(ui_);
            if (banner) draw_banner(ui_, *banner);
            if (asks_to_stop_hosting_) draw_hosting_question();
        } while (!ui_.end_frame());
        window_.display();
        ui_.on_frame_shown(now());
        // Software GL learns of a new size only by showing a frame.
        needs_redraw_ = std::exchange(resized_, false);

        const auto caret = ui_.caret();
        input_.set_caret(caret ? std::optional(sf::Vector2i(*caret * canvas_.scale()))
                               : std::nullopt);
        const std::string prefix =
            present::dotted({asks_to_stop_hosting_ ? tr("Close the window?") : "",
                             banner ? banner->text : "", screens_.top().title(), turns_text()});
        const std::string title = (prefix.empty() ? "" : prefix + " – ") + tr("Gomoku");
        if (std::exchange(title_, title) != title)
            window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
    }

    /// Says where it is our turn, other than in a room that is open here.
    std::string turns_text() const {
        std::vector<std::string> rooms;
        for (const UnfinishedGame& game : context_.unfinished.games()) {
            if (game.awaits_us() && !screens_.shows_room(game.plan))
                rooms.push_back(game.tournament.empty() ? game.plan.room : tr("a tournament"));
        }
        if (rooms.empty()) return {};
        return rooms.size() == 1 ? tr("Your turn in {}", rooms.front())
                                 : tr("Your turn in {} games", rooms.size());
    }

    void save_preferences_if_changed() {
        context_.remember_folder();
        if (saved_ == context_.preferences) return;
        saved_ = context_.preferences;
        try {
            save_preferences(context_.preferences, preferences_file());
        } catch (const std::runtime_error& error) {
            if (!std::exchange(warned_save_failed_, true)) {
                show_notice(tr("Your choices cannot be saved: {}", printable(error.what())));
            }
        }
    }

    void show_notice(const std::string& text) {
        std::cerr << text << '\n';
        context_.notice = text;
        needs_redraw_ = true;
    }

    Millis sleep_time() const {
        if (screens_.is_closed() || screens_.has_pending_change()) return Millis{0};
        const Millis usual = now() < busy_until_ ? busy_sleep : idle_sleep;
        const auto redraw = ui_.next_redraw();
        return redraw ? std::clamp(std::chrono::ceil<Millis>(*redraw - now()), Millis{0}, usual)
                      : usual;
    }

    float wanted_scale_;
    sf::RenderWindow window_;
    X11Input input_;
    Fonts fonts_;
    Canvas canvas_{window_, fonts_};
    Ui ui_{canvas_};
    Network network_;
    AppContext context_;
    ScreenStack screens_{context_, ui_};
    std::optional<Preferences> saved_;
    std::string title_;
    Instant busy_until_;
    bool needs_redraw_ = true;
    bool resized_ = false;
    bool asks_to_stop_hosting_ = false;
    bool warned_save_failed_ = false;
};

}  // namespace
}  // namespace gomoku::client::window

namespace gomoku::client {

std::optional<std::string> obstacle_to_window() {
    if (window::can_open_display()) return std::nullopt;
    const char* display = std::getenv("DISPLAY");
    if (!display || *display == '\0') return tr("There is no display: DISPLAY is not set.");
    return tr("Cannot open the display {}.", printable(display));
}

int run_window(const Launch& launch) {
    // Silence SFML's error stream: we report the errors that matter ourselves.
    sf::err().rdbuf(nullptr);
    window::App(launch).run();
    return 0;
}

}  // namespace gomoku::client
