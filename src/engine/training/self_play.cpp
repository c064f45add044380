#include "self_play.hpp"

#include <algorithm>
#include <cstdlib>

namespace gomoku::engine::training {
namespace {

constexpr int even_within = 220;
/// A game this long teaches little more, and is nearly always a draw.
constexpr std::size_t longest_game = 120;

Setup scattered_stones(Variant variant, Random& random) {
    Setup setup{.variant = variant};
    const Point middle{random.between(1, 13), random.between(1, 13)};
    const int spread = random.between(2, 4);
    const auto stones = static_cast<std::size_t>(random.between(2, 7));
    while (setup.stones.size() < stones) {
        const Point point{std::clamp(middle.x + random.between(-spread, spread), 0, 14),
                          std::clamp(middle.y + random.between(-spread, spread), 0, 14)};
        if (std::ranges::count(setup.stones, point, &Setup::Stone::point) == 0) setup.play(point);
    }
    return setup;
}

}  // namespace

Setup balanced_opening(Engine& engine, Variant variant, Random& random) {
    for (;;) {
        Setup setup = scattered_stones(variant, random);
        if (std::abs(engine.search(setup, {.nodes = 1000}).score) < even_within) return setup;
    }
}

Lesson play_itself(const Weights& weights, std::uint64_t nodes, std::uint64_t seed) {
    Engine engine(std::size_t{1} << 20, weights);
    Random random(seed);
    Lesson lesson{balanced_opening(engine, Variant::freestyle, random)};
    for (Setup setup = lesson.opening; setup.stones.size() < longest_game;) {
        const Analysis analysis = engine.search(setup, {.nodes = nodes});
        lesson.steps.push_back({analysis.move().value(), analysis.score});
        if (analysis.score >= win_score - 5) {
            lesson.result = setup.to_move == lesson.opening.to_move ? 1 : 0;
            break;
        }
        setup.play(lesson.steps.back().move);
    }
    return lesson;
}

}  // namespace gomoku::engine::training
