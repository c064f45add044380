#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "gomoku/review/review.hpp"

#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

/// Plots Black's winning chances as the height of the dark area, with a dot at each flaw and gold
/// where a win is forced. The x axis is the ply: `current` is marked, and a click calls `pick`.
void draw_chance_graph(Ui& ui, Rect area, const review::Review& review,
                       std::optional<std::size_t> current,
                       const std::function<void(std::size_t)>& pick);

}  // namespace gomoku::client::window
