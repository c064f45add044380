#pragma once

#include <functional>
#include <string>
#include <vector>

#include "widgets.hpp"

namespace gomoku::client::window {

/// Something that a screen can do, by a button, a menu or a shortcut.
struct MenuItem {
    std::string id;
    std::string label;
    /// The letter that goes with Ctrl, or 0.
    char shortcut = 0;
    std::function<void()> run;
    /// If not empty, the item is disabled, and this says why.
    std::string why_not;
    bool checked = false;
};

using Notify = std::function<void(std::string)>;

/// Runs the item, or tells `notify` why not.
void activate(const MenuItem& item, const Notify& notify);

/// A button that looks disabled when the item is, and then says why when it is pressed.
Button button_for(const MenuItem& item, const Notify& notify,
                  ButtonStyle style = ButtonStyle::normal);

/// A list of items that pops up over all else.
class Menu {
public:
    /// Its bottom right is at `corner`. `close` is called before an item runs, and on a click
    /// elsewhere.
    void draw(Ui& ui, Vec corner, const std::vector<MenuItem>& items,
              const std::function<void()>& close);

private:
    int chosen_ = 0;
};

}  // namespace gomoku::client::window
