#pragma once

#include <optional>
#include <string>

#include "gomoku/core/point.hpp"

#include "client/window/platform/key.hpp"

namespace gomoku::client::window {

/// Picks a point by keyboard: Enter after nothing but its name, or Enter or Space after the arrows.
/// So no sentence, typed here by mistake, ever picks one.
class PointEntry {
public:
    struct Outcome {
        bool used = false;
        std::optional<Point> picked;
    };

    Outcome key(const Key& key, int size, bool with_arrows);

    /// What Enter would pick.
    const std::optional<Point>& cursor() const { return cursor_; }
    const std::string& typed() const { return typed_; }
    /// Whether what was typed is not even the beginning of a name.
    bool is_words() const;

    void clear();
    /// The arrows begin from here.
    void set_origin(Point point) { origin_ = point; }

private:
    void move_cursor(Point step, int size);
    void set_typed(std::string text, int size);

    std::string typed_;
    std::optional<Point> cursor_;
    std::optional<Point> origin_;
};

}  // namespace gomoku::client::window
