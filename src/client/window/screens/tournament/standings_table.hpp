#pragma once

#include <vector>

#include "gomoku/protocol/club_answer.hpp"

#include "client/window/ui/scroller.hpp"

namespace gomoku::client::window {

/// Places, points and tie-breaks, and as many of the latest rounds as fit.
class StandingsTable {
public:
    void draw(Ui& ui, Rect area, const std::vector<StandingsRow>& rows, MemberId you);

private:
    Scroller scroller_;
    bool has_shown_you_ = false;
};

}  // namespace gomoku::client::window
