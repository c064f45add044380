#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "client/window/ui/ui.hpp"
#include "grid.hpp"
#include "point_entry.hpp"

namespace gomoku::client::window {

/// Picks a board's points, by pointer or by keyboard.
class BoardInput {
public:
    static constexpr const char* id = "board";

    /// The keys that it takes. The others go to the screen.
    enum class Keys : std::uint8_t { none, names, names_and_arrows };

    /// `take_words` is offered any text that names no point, and returns whether it took it.
    explicit BoardInput(std::function<void(Point)> pick,
                        std::function<bool(const std::string&)> take_words = {})
        : pick_(std::move(pick)), take_words_(std::move(take_words)) {}

    /// Registers the control, and draws the keyboard's cursor and what has been typed.
    void add(Ui& ui, const Grid& grid, Keys keys, std::function<void(int)> scroll);
    /// The point that a click, or Enter, would pick.
    std::optional<Point> hovered_point(const Ui& ui, const Grid& grid) const;
    /// The arrows begin from here.
    void set_origin(Point point) { entry_.set_origin(point); }

private:
    void draw_entry(Canvas& canvas, const Grid& grid) const;
    bool key(const Key& key, int size, Keys keys);

    std::function<void(Point)> pick_;
    std::function<bool(const std::string&)> take_words_;
    PointEntry entry_;
};

}  // namespace gomoku::client::window
