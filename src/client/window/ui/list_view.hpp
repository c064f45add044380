#pragma once

#include <functional>
#include <string>

#include "scroller.hpp"

namespace gomoku::client::window {

struct ListRow {
    std::string title;
    std::string details;
    /// Right-aligned.
    std::string right_text;
    /// Draws the right text as good news, or as a call to act.
    bool highlighted = false;
    /// If set, it draws in a square at the left, and the right text moves under the title.
    std::function<void(Canvas&, Rect)> picture;
};

/// A list to pick from, by pointer or keyboard. Only visible rows are requested.
class ListView {
public:
    static constexpr const char* id = "list";

    struct Rows {
        int count = 0;
        std::function<ListRow(int)> row;
        std::function<void(int)> open;
        /// Shown when there are no rows.
        std::string empty_text;
        float height = 50;
    };

    void draw(Ui& ui, Rect area, const Rows& rows);

private:
    bool key(const Key& key, const Rows& rows);

    Scroller scroller_;
    int chosen_ = 0;
};

}  // namespace gomoku::client::window
