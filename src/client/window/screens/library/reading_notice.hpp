#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/window/ui/scroller.hpp"

namespace gomoku::client::window {

/// A card with the warnings from reading a record, and the choice of its encoding.
class ReadingNotice {
public:
    struct Actions {
        /// Reads the file again. Empty while that would lose work.
        std::function<void(const std::string&)> choose_encoding;
        std::function<void()> close;
    };

    ReadingNotice() = default;
    /// `encoding` is empty if the text needed none.
    ReadingNotice(std::vector<std::string> warnings, std::string encoding, bool guessed);

    bool empty() const { return messages_.empty(); }
    /// Lays the card out for that width, which `draw` must then be given.
    float height(Canvas& canvas, float width);
    void draw(Ui& ui, Rect card, const Actions& actions);

private:
    void draw_encodings(Ui& ui, Rect area, const Actions& actions) const;

    std::vector<std::string> messages_;
    std::string encoding_;
    bool shows_encodings_ = false;
    std::vector<std::string> lines_;
    float wrapped_width_ = 0;
    Scroller scroller_;
};

}  // namespace gomoku::client::window
