#include "gomoku/client/window.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <ranges>
#include <utility>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

#include "gomoku/client/paths.hpp"
#include "gomoku/core/text.hpp"

#include "client/window/platform/x11.hpp"
#include "client/window/screens/screen.hpp"
#include "client/window/ui/layout.hpp"

namespace gomoku::client::window {
namespace {

/// SFML's events cannot be slept on, so they are fetched often while someone is at the window.
constexpr Millis busy_sleep{8};
constexpr Millis idle_sleep{100};
constexpr Millis stays_busy_for{500};

Instant now() {
    return std::chrono::steady_clock::now();
}

Backgrounds gather_backgrounds(const Launch& launch) {
    std::vector<std::filesystem::path> files = launch.backgrounds;
    for (const auto& folder : {resource_folder() / "backgrounds", backgrounds_folder()}) {
        std::ranges::copy(pictures_in(folder), std::back_inserter(files));
    }
    return {std::move(files), launch.backgrounds.empty() ? launch.preferences.background : ""};
}

std::unique_ptr<Screen> first_screen(Desk& desk, const Launch& launch) {
    desk.loose_size = launch.plan.settings.rules().size;
    if (!launch.record.empty()) return record_screen(desk, launch.record, launch.encoding);
    if (launch.lobby) return lobby_screen(desk, launch.plan);
    return launch.straight_in ? game_screen(desk, launch.plan) : home_screen(desk);
}

/// The window and its loop, which draws only when something has changed.
class App {
public:
    explicit App(const Launch& launch)
        : wanted_scale_(launch.scale.value_or(desktop_scale())),
          input_([this] { return open_window(); }),
          desk_{network_,    launch.preferences,           launch.hosting,
                launch.page, {gather_backgrounds(launch)}, Sounds(resource_folder() / "sounds")} {
        screens_.push_back(first_screen(desk_, launch));
    }

    void run() {
        while (!closing_) {
            for (sf::Event event{}; window_.pollEvent(event);) handle(event);
            const X11Input::Batch batch = input_.take();
            for (const Key& key : batch.keys) interact([&] { handle(key); });
            if (batch.stirred) busy_until_ = now() + stays_busy_for;
            stale_ = stale_ || batch.exposed;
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
        window_.create({size.x, size.y}, "Gomoku");
        // SFML 2.5 centres by the screen's width both ways, which can put the window below it.
        window_.setPosition(sf::Vector2i(sf::Vector2u(desktop.width, desktop.height) - size) / 2);
        const sf::Image icon = render_stone(Colour::white, 64);
        window_.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
        return window_.getSystemHandle();
    }

    Vec logical(int x, int y) const { return Vec(sf::Vector2i(x, y)) / canvas_.scale(); }

    void handle(const sf::Event& event) {
        const auto& button = event.mouseButton;
        const auto& wheel = event.mouseWheelScroll;
        switch (event.type) {
            case sf::Event::Closed: interact([&] { close(); }); break;
            case sf::Event::Resized: stale_ = resized_ = true; break;
            case sf::Event::MouseLeft: stale_ |= ui_.move_pointer(std::nullopt); break;
            case sf::Event::MouseMoved:
                stale_ |= ui_.move_pointer(logical(event.mouseMove.x, event.mouseMove.y));
                break;
            case sf::Event::MouseButtonPressed:
                if (button.button == sf::Mouse::Left)
                    interact([&] { ui_.press(logical(button.x, button.y)); });
                break;
            case sf::Event::MouseButtonReleased:
                if (button.button == sf::Mouse::Left)
                    interact([&] { ui_.release(logical(button.x, button.y)); });
                break;
            case sf::Event::MouseWheelScrolled:
                interact([&] { ui_.scroll(logical(wheel.x, wheel.y), wheel.delta > 0 ? 1 : -1); });
                break;
            default: break;
        }
    }

    void handle(const Key& key) {
        if (ui_.key(key)) return;
        if (key.is_shortcut('q')) close();
        if (key.is_shortcut('b')) desk_.next_background();
        screens_.back()->key(key);
    }

    /// Input must meet the controls of the screen as it now is, and may change anything.
    template <class Input>
    void interact(Input input) {
        refresh();
        input();
        stale_ = true;
        busy_until_ = now() + stays_busy_for;
    }

    void close() {
        while (screens_.size() > 1 && screens_.back()->may_close()) {
            ui_.forget();
            screens_.pop_back();
        }
        closing_ = screens_.size() == 1 && screens_.back()->may_close();
    }

    void change_screen() {
        if (!desk_.next_screen && !desk_.covering_screen && !desk_.going_back) return;
        ui_.forget();
        stale_ = true;
        if (desk_.next_screen) screens_.back() = std::move(desk_.next_screen);
        if (desk_.covering_screen) screens_.push_back(std::move(desk_.covering_screen));
        if (std::exchange(desk_.going_back, false)) screens_.pop_back();
        if (screens_.empty()) screens_.push_back(home_screen(desk_));
    }

    void raise_whoever_calls() {
        const auto caller = std::ranges::find_if(screens_, &Screen::calls_for_attention);
        if (caller == screens_.end() || *caller == screens_.back()) return;
        ui_.forget();
        std::rotate(caller, caller + 1, screens_.end());
        stale_ = true;
    }

    void refresh() {
        change_screen();
        for (const auto& file : desk_.assets.backgrounds.take_rejects()) {
            remark(tr("Cannot show {}. Use a JPEG or PNG picture.",
                      printable(file.filename().string())));
        }
        // From the top, which takes the remark. A game beneath must still hear its room.
        for (const auto& screen : std::views::reverse(screens_)) stale_ |= screen->update(now());
        raise_whoever_calls();
        save_preferences_if_changed();
        if (stale_ || (ui_.next_redraw() && *ui_.next_redraw() <= now())) draw();
    }

    void draw() {
        do {
            canvas_.begin(fitting_scale(Vec(window_.getSize()), wanted_scale_));
            ui_.begin_frame(now());
            screens_.back()->draw(ui_);
        } while (!ui_.end_frame());
        window_.display();
        // Software GL learns of a new size only by showing a frame.
        stale_ = std::exchange(resized_, false);

        const auto caret = ui_.caret();
        input_.set_caret(caret ? std::optional(sf::Vector2i(*caret * canvas_.scale()))
                               : std::nullopt);
        const std::string prefix = screens_.back()->title();
        const std::string title = (prefix.empty() ? "" : prefix + " – ") + tr("Gomoku");
        if (std::exchange(title_, title) != title)
            window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
    }

    void save_preferences_if_changed() {
        if (saved_ == desk_.preferences) return;
        saved_ = desk_.preferences;
        try {
            save_preferences(desk_.preferences, preferences_file());
        } catch (const std::runtime_error& error) {
            if (!std::exchange(told_cannot_save_, true)) {
                remark(tr("Your choices cannot be saved: {}", printable(error.what())));
            }
        }
    }

    void remark(const std::string& text) {
        std::cerr << text << '\n';
        desk_.remark = text;
        stale_ = true;
    }

    Millis sleep_time() const {
        if (closing_ || desk_.next_screen) return Millis{0};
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
    Desk desk_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::optional<Preferences> saved_;
    std::string title_;
    Instant busy_until_;
    bool stale_ = true;
    bool resized_ = false;
    bool closing_ = false;
    bool told_cannot_save_ = false;
};

}  // namespace
}  // namespace gomoku::client::window

namespace gomoku::client {

std::optional<std::string> obstacle_to_window() {
    if (window::display_answers()) return std::nullopt;
    const char* display = std::getenv("DISPLAY");
    if (!display || *display == '\0') return tr("There is no display: DISPLAY is not set.");
    return tr("Cannot open the display {}.", printable(display));
}

int run_window(const Launch& launch) {
    // What SFML would say there, we either say better or can do without.
    sf::err().rdbuf(nullptr);
    window::App(launch).run();
    return 0;
}

}  // namespace gomoku::client
