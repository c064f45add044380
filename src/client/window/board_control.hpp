#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gomoku/client/session.hpp"

#include "board_view.hpp"

namespace gomoku::client::window {

/// The board of a room, played by pointer or keyboard.
class BoardControl {
public:
    static constexpr const char* id = "board";

    BoardControl(Desk& desk, const Session& session, std::function<void(const Action&)> act)
        : desk_(desk), session_(session), act_(std::move(act)) {}

    void draw(Ui& ui, Rect area, const std::optional<Reply>& advice);
    void on_stone_played(Point point, Instant now);

private:
    int size() const;
    void draw_ghost(Ui& ui, const Grid& grid, const BoardScene& scene);
    void place(Point point);
    bool key(const Key& key);
    bool type(const std::string& text);

    Desk& desk_;
    const Session& session_;
    std::function<void(const Action&)> act_;
    Instant last_stone_at_;
    /// Sent, and not yet answered.
    std::optional<Point> sent_;
    /// The keyboard's.
    std::optional<Point> cursor_;
    /// The digits of a row that is being typed.
    std::string typed_;
};

}  // namespace gomoku::client::window
