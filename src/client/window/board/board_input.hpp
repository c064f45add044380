#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/window/ui/ui.hpp"
#include "grid.hpp"

namespace gomoku::client::window {

/// Picks a board's points, by pointer or with a cursor for the keyboard.
class BoardInput {
public:
    static constexpr const char* id = "board";

    /// Without `arrows`, the cursor is moved only by typing a point's name.
    BoardInput(std::function<void(Point)> pick, bool arrows)
        : pick_(std::move(pick)), arrows_(arrows) {}

    /// Registers the control, and draws the keyboard cursor.
    void add(Ui& ui, const Grid& grid, std::function<void(int)> scroll = {});
    /// The point that a click, or Enter, would pick.
    std::optional<Point> hovered_point(const Ui& ui, const Grid& grid) const;
    void start_cursor_at(Point point) { cursor_ = cursor_.value_or(point); }

private:
    void pick(Point point);
    bool key(const Key& key, int size);
    bool type(const std::string& text, int size);

    std::function<void(Point)> pick_;
    bool arrows_;
    std::optional<Point> cursor_;
    /// The digits of a row that is being typed.
    std::string typed_;
};

}  // namespace gomoku::client::window
