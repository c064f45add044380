#include <cmath>

#include "gomoku/client/paths.hpp"
#include "gomoku/core/board.hpp"

#include "client/window/board/backgrounds.hpp"
#include "client/window/board/grid.hpp"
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
    const BoardLayout layout({{}, window});
    CHECK(layout.board.left >= 0);
    CHECK(layout.board.top >= 0);
    CHECK(layout.board.width > 400);
    CHECK_FALSE(layout.board.intersects(layout.panel));
    CHECK(layout.panel.left + layout.panel.width <= window.x);
    CHECK(layout.panel.top + layout.panel.height <= window.y);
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
