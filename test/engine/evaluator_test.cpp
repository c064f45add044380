#include "engine/eval/evaluator.hpp"

#include <memory>

#include "engine/training/arithmetic.hpp"
#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using namespace engine;

/// The policy logit of every empty point, the error bounds, and then the score.
std::vector<int> outputs_of(Evaluator& evaluator) {
    const std::vector<Cell> cells = evaluator.position().empties().to_cells();
    std::vector<int> outputs(cells.size());
    evaluator.policy_logits(cells, outputs);
    const auto [score, bounds] = evaluator.evaluate();
    outputs.insert(outputs.end(), {bounds.below, bounds.above, score});
    return outputs;
}

std::vector<int> outputs_of(const Setup& setup, const Weights& weights,
                            InstructionSet instruction_set = best_instruction_set()) {
    const Position position(setup, instruction_set);
    Evaluator evaluator(position, weights);
    return outputs_of(evaluator);
}

Setup random_position(Rng& rng) {
    Setup setup{rng.between(7, Board::max_size), rng.between(7, Board::max_size),
                Variant(rng.below(5))};
    if (rng.one_in(3)) setup.blocked = {{rng.below(7), rng.below(7)}};
    const int stones = rng.below(setup.width * setup.height / 3);
    for (Position position(setup); std::ssize(setup.stones) < stones;) {
        const Cell cell = rng.pick(position.empties().to_cells());
        position.play(cell);
        setup.play(point_at(cell));
    }
    return setup;
}

template <class Number, class Part>
void fill_with_extremes(Part& part, int limit, Rng& rng) {
    for (Number& number : training::flatten<Number>(part))
        number = static_cast<Number>(rng.one_in(4) ? -limit : limit);
}

TEST_CASE("after any moves and takebacks, incremental evaluation matches a fresh one", "[engine]") {
    Rng rng(1);
    for (int trial = 0; trial < 30; ++trial) {
        Setup setup = random_position(rng);
        Position position(setup);
        Evaluator evaluator(position, shipped_weights());
        for (int step = 0; step < 30; ++step) {
            if (rng.one_in(2) && !setup.stones.empty()) {
                setup.to_move = setup.stones.back().colour;
                setup.stones.pop_back();
                position.undo();
            } else {
                setup.play(point_at(rng.pick(position.empties().to_cells())));
                position.play(cell_at(setup.stones.back().point));
            }
            if (rng.one_in(2))
                REQUIRE(outputs_of(evaluator) == outputs_of(setup, shipped_weights()));
        }
    }
}

TEST_CASE("the AVX2 and portable paths agree exactly, even at the limits of the weights",
          "[engine]") {
    if (best_instruction_set() == InstructionSet::portable) {
        WARN("This processor has no AVX2 to compare with.");
        return;
    }
    Rng rng(2);
    const auto extreme = std::make_unique<Weights>();
    fill_with_extremes<std::int16_t>(*extreme, fixed::max_weight, rng);
    fill_with_extremes<std::int8_t>(extreme->embeddings, fixed::max_embedding, rng);
    fill_with_extremes<std::int8_t>(extreme->line_kernels, fixed::max_line_weight, rng);
    for (int trial = 0; trial < 100; ++trial) {
        const Setup setup = random_position(rng);
        const Weights& weights = trial % 4 == 0 ? *extreme : shipped_weights();
        REQUIRE(outputs_of(setup, weights, InstructionSet::avx2) ==
                outputs_of(setup, weights, InstructionSet::portable));
    }
}

TEST_CASE("the score is the same in a mirror, and with the colours swapped except in renju",
          "[engine]") {
    Rng rng(3);
    const auto swapped = [](Colour colour) { return Colour(other(Side(colour))); };
    for (int trial = 0; trial < 60; ++trial) {
        Setup setup = random_position(rng);
        setup.blocked.clear();
        // Only whole tiles lie symmetrically.
        for (int* const side : {&setup.width, &setup.height}) *side -= *side % Tiling::side;
        std::erase_if(setup.stones, [&](const Setup::Stone& stone) {
            return stone.point.x >= setup.width || stone.point.y >= setup.height;
        });
        const int score = outputs_of(setup, shipped_weights()).back();

        for (auto& [point, colour] : setup.stones) point = {point.y, setup.width - 1 - point.x};
        std::swap(setup.width, setup.height);
        REQUIRE(outputs_of(setup, shipped_weights()).back() == score);
        for (auto& [point, colour] : setup.stones) point.x = setup.width - 1 - point.x;
        REQUIRE(outputs_of(setup, shipped_weights()).back() == score);

        if (setup.variant == Variant::renju) continue;
        for (auto& [point, colour] : setup.stones) colour = swapped(colour);
        setup.to_move = swapped(setup.to_move);
        REQUIRE(outputs_of(setup, shipped_weights()).back() == score);
    }
}

}  // namespace
}  // namespace gomoku::test
