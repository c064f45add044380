#pragma once

#include "gomoku/client/preferences.hpp"

#include "client/window/board/grid.hpp"
#include "client/window/ui/layout.hpp"
#include "session_fixture.hpp"

namespace gomoku::test {

using namespace client::window;

inline const BoardLayout layout({{}, default_window});
inline const PanelLayout panel(layout.panel);
inline const RoomLayout online_room(panel.body, 1, 2);

/// On the home screen.
inline const Vec learn_button(layout.panel.left + layout.panel.width - 185, layout.panel.top + 24);
inline const Vec first_unfinished_row(layout.board.left + 200, layout.panel.top + 100);

/// In the first button of a row, and in the last.
inline Vec left_of(Rect row) {
    return {row.left + 20, centre_of(row).y};
}
inline Vec right_of(Rect row) {
    return {row.left + row.width - 20, centre_of(row).y};
}

inline Vec on_board(Point point) {
    return Grid(layout.board, 15, 1).at(point);
}

inline Words client_at(const BackgroundRelay& relay, Words flags) {
    flags.insert(flags.begin(),
                 {program("gomoku-client"), "--host", "127.0.0.1:" + std::to_string(relay.port())});
    return flags;
}

class Desktop {
public:
    /// Mesa keeps memory until the end on purpose, which is not our leak.
    Words environment(Words variables = {}) const {
        variables.insert(variables.end(), {"DISPLAY=:" + display_, "ALSOFT_DRIVERS=null",
                                           "LANG=C.UTF-8", "ASAN_OPTIONS=detect_leaks=0"});
        return variables;
    }

    std::string xdotool(Words arguments) const {
        arguments.insert(arguments.begin(), "xdotool");
        const std::string out = run(arguments, "", environment()).out;
        return out.substr(0, out.find('\n'));
    }

private:
    Process server_{
        {"Xvfb", "-displayfd", "1", "-screen", "0", "2200x800x24", "-noreset", "-nolisten", "tcp"}};
    std::string display_ = server_.out.read_until("\n");
};

/// A real client process, driven only through its window.
class Window {
public:
    Window(const Desktop& desktop, const Words& command, const std::string& first_title, int left,
           const Words& variables = {})
        : process(command, desktop.environment(variables)), desktop_(desktop) {
        REQUIRE(eventually([&] {
            id_ = desktop_.xdotool({"search", "--onlyvisible", "--name", first_title});
            return !id_.empty();
        }));
        desktop_.xdotool({"windowmove", "--sync", id_, std::to_string(left), "0"});
    }

    std::string title() const { return desktop_.xdotool({"getwindowname", id_}); }

    void await_title(const std::string& part) const {
        std::string shown;
        eventually([&] { return contains(shown = title(), part); });
        CAPTURE(shown);
        REQUIRE(contains(shown, part));
    }

    /// The pointer comes from afar, so that two calls never make a double click.
    void click(Vec at, int times = 1) const {
        desktop_.xdotool({"mousemove", "--window", id_, "1", "1", "mousemove", "--window", id_,
                          std::to_string(static_cast<int>(at.x)),
                          std::to_string(static_cast<int>(at.y)), "click", "--repeat",
                          std::to_string(times), "--delay", "20", "1"});
    }

    void play(Point point) const {
        await_title("Your turn");
        click(on_board(point));
        REQUIRE(eventually([&] { return !contains(title(), "Your turn"); }));
    }

    void keyboard(Words words) const {
        words.insert(words.begin(), {"windowfocus", "--sync", id_});
        desktop_.xdotool(words);
    }

    void resign() const {
        click(right_of(panel.actions));
        // From Cancel, on to the answer.
        keyboard({"key", "Tab", "Return"});
    }

    std::filesystem::path preferences_path() const {
        return process.home() / ".config/gomoku/client.json";
    }
    Preferences saved_preferences() const {
        return load_preferences(preferences_path()).preferences;
    }

    Process process;

private:
    const Desktop& desktop_;
    std::string id_;
};

}  // namespace gomoku::test
