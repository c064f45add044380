#pragma once

#include <functional>
#include <string>

#include "scroller.hpp"

namespace gomoku::client::window {

struct ListRow {
    std::string title;
    std::string details;
    /// At the right.
    std::string right_text;
};

/// Rows to pick from, by pointer or keyboard. Only those in view are asked for.
class ListView {
public:
    static constexpr const char* id = "list";

    struct Rows {
        int count = 0;
        std::function<ListRow(int)> row;
        std::function<void(int)> open;
        /// What is said when there are none.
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
