#include <cmath>
#include <map>

#include "gomoku/client/paths.hpp"
#include "gomoku/core/board.hpp"

#include "client/window/board/backgrounds.hpp"
#include "client/window/board/grid.hpp"
#include "client/window/board/point_entry.hpp"
#include "client/window/ui/click_filter.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_edit.hpp"
#include "support/catch.hpp"

namespace gomoku::test {
namespace {

using namespace client::window;
using Code = Key::Code;

TEST_CASE("a click near a point means that point, at every size and scale", "[window]") {
    const float scale = GENERATE(0.6F, 1.F, 1.25F, 2.F);
    for (int size = Board::min_size; size <= Board::max_size; ++size) {
        const Grid grid({20, 20, 460, 460}, size, scale);
        const Vec nearly_half(grid.step() * 0.45F, -grid.step() * 0.45F);
        for (int line = 0; line < size; ++line) {
            const Point point{line, size - 1 - line};
            REQUIRE(grid.point_at(grid.at(point) + nearly_half) == point);
            REQUIRE(grid.area().contains(grid.at(point) - nearly_half));
        }
        CHECK_FALSE(grid.point_at(grid.at({-1, 0})));
        CHECK_FALSE(grid.point_at(grid.at({0, size})));
    }
}

TEST_CASE("the board and the panel fit a window of any shape", "[window]") {
    const Vec pixels = GENERATE(Vec(320, 240), Vec(600, 1200), Vec(3000, 500), Vec(3840, 2160));
    const Vec window = pixels / fitting_scale(pixels, GENERATE(1.F, 2.F));
    const BoardLayout fitted({{}, window});
    CHECK(fitted.board.left >= 0);
    CHECK(fitted.board.top >= 0);
    CHECK(fitted.board.width > 400);
    CHECK_FALSE(fitted.board.intersects(fitted.panel));
    CHECK(fitted.panel.left + fitted.panel.width <= window.x);
    CHECK(fitted.panel.top + fitted.panel.height <= window.y);
    // The fullest room still has its tabs, the chat's field and a line of chat.
    CHECK(RoomLayout(PanelLayout(fitted.panel).body, 2, 3).tabs.height >= 34 + 40 + 32);
}

/// `<` is Left, `\b` Backspace and `\x1b` Escape.
std::vector<Point> picked_by(std::string_view keys) {
    const std::map<char, Code> codes{
        {'\n', Code::enter}, {'<', Code::left}, {'\b', Code::backspace}, {'\x1b', Code::escape}};
    PointEntry entry;
    entry.set_origin({7, 7});
    std::vector<Point> picked;
    for (const char typed : keys) {
        const Key key = codes.contains(typed) ? Key{codes.at(typed)} : Key{Code::text, {typed}};
        if (const auto point = entry.key(key, 15, true).picked) picked.push_back(*point);
    }
    return picked;
}

TEST_CASE("the keyboard picks a point by its name or by the arrows", "[window]") {
    using Points = std::vector<Point>;
    CHECK(picked_by("h8\nA15\n\n") == Points{{7, 7}, {0, 0}});
    CHECK(picked_by("<<\n< ") == Points{{5, 7}, {6, 7}});
    CHECK(picked_by("c1<\n") == Points{{1, 14}});
    CHECK(picked_by("h88\b\n") == Points{{7, 7}});
    CHECK(picked_by("\boops\x1bh8\n") == Points{{7, 7}});
}

TEST_CASE("no sentence picks a point", "[window]") {
    const std::string sentence =
        GENERATE("good luck", "gg", "k", "", " ", "h8 ", "h8?", "not h8", "g2g", "666", "h16", "p1",
                 "h08", "<hi there", "hi<< ", "h8\x1b", "你好");
    CAPTURE(sentence);
    CHECK(picked_by(sentence + "\n\n ").empty());
}

TEST_CASE("a double click is two presses at one place, soon after the first was shown",
          "[window]") {
    const Instant start;
    ClickFilter clicks;
    CHECK(clicks.accepts("plus", false, start));
    clicks.on_input();
    clicks.on_click("plus", {50, 50});
    clicks.on_frame_shown(start + Millis{900}, "plus");
    clicks.on_frame_shown(start + Millis{1200}, "plus");
    clicks.on_pointer_moved({52, 51}, "plus");
    CHECK_FALSE(clicks.accepts("plus", false, start + Millis{1250}));
    CHECK_FALSE(clicks.accepts("minus", true, start + Millis{1250}));
    CHECK(clicks.accepts("plus", true, start + Millis{1250}));
    CHECK(clicks.accepts("plus", false, start + Millis{1350}));
    clicks.on_pointer_moved({60, 50}, "plus");
    CHECK(clicks.accepts("plus", false, start + Millis{1250}));
}

TEST_CASE("a control that appears under the pointer by itself takes no click at first",
          "[window]") {
    const Instant start;
    const auto soon = start + Millis{300};
    ClickFilter clicks;
    clicks.on_pointer_moved({50, 50}, "review");
    clicks.on_frame_shown(start, "review");
    CHECK(clicks.accepts("review", false, soon));

    SECTION("an offer's button, until there was time to see it, or the pointer comes anew") {
        clicks.on_frame_shown(start, "decline");
        clicks.on_pointer_moved({70, 50}, "decline");
        CHECK_FALSE(clicks.accepts("decline", false, soon));
        CHECK(clicks.accepts("decline", false, start + Millis{500}));
        clicks.on_pointer_moved({20, 50}, "accept");
        CHECK(clicks.accepts("accept", false, soon));
    }
    SECTION("one of the same name on another screen") {
        clicks.on_screen_changed();
        clicks.on_frame_shown(start, "review");
        CHECK_FALSE(clicks.accepts("review", false, soon));
    }
    SECTION("but not one that the user asked for") {
        clicks.on_input();
        clicks.on_frame_shown(start, "cancel");
        CHECK(clicks.accepts("cancel", false, soon));
    }
}

TEST_CASE("a text field edits by character, at the caret", "[window]") {
    TextEdit edit(8, "五棋");
    edit.edit({Code::left});
    edit.edit({Code::text, "子子"});
    edit.edit({Code::backspace});
    CHECK(edit.text() == "五子棋");
    edit.edit({.code = Code::home, .shift = true});
    CHECK(edit.selected_text() == "五子");
    edit.insert("a\nb cdefghij");
    CHECK(edit.text() == "a b cde棋");
    edit.edit({.code = Code::backspace, .control = true});
    CHECK(edit.text() == "a b 棋");
}

double luminance(sf::Color colour) {
    const auto linear = [](double channel) { return std::pow(channel / 255, 2.2); };
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
}

TEST_CASE("the grid stands out on each of the five backgrounds", "[window]") {
    const auto files = pictures_in(client::resource_folder() / "backgrounds");
    REQUIRE(files.size() == 5);
    for (const auto& file : files) {
        sf::Image picture;
        REQUIRE(picture.loadFromFile(file.string()));
        const double foreground = luminance(palette_for(picture).foreground) + 0.05;
        for (unsigned at = 0; at < picture.getSize().x; at += 97) {
            const double ground = luminance(picture.getPixel(at, at)) + 0.05;
            CAPTURE(file, at);
            CHECK(std::max(foreground / ground, ground / foreground) > 3);
        }
    }
}

}  // namespace
}  // namespace gomoku::test
