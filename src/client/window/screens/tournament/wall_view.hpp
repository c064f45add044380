#pragma once

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include "gomoku/client/tournament_client.hpp"

#include "client/window/ui/scroller.hpp"

namespace gomoku::client::window {

/// All of a round's boards, with their players and clocks. Only those in view are drawn.
class WallView {
public:
    using Open = std::function<void(const BoardSummary&)>;

    WallView(const TournamentClient& client, Open open) : client_(client), open_(std::move(open)) {}

    /// There must be a tournament.
    void draw(Ui& ui, Rect area);
    /// Whether a board in view has changed since it was drawn.
    bool is_stale() const;

private:
    void draw_card(Ui& ui, Rect card, int index);
    bool key(const Key& key);
    /// The times at which the boards in view came.
    std::vector<Instant> versions() const;

    const TournamentClient& client_;
    Open open_;
    Scroller scroller_;
    int columns_ = 1;
    int chosen_ = 0;
    /// The half-open range in view, of how many, and how it was drawn.
    int first_ = 0;
    int end_ = 0;
    std::size_t count_ = 0;
    std::vector<Instant> drawn_;
};

}  // namespace gomoku::client::window
