#include "fit.hpp"

#include <cmath>

#include "engine/board/threats.hpp"
#include "engine/eval/evaluator.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

/// A batch is summed in a fixed number of shards, so that the number of threads does not change the
/// result.
constexpr int shard_count = 2;
/// The share of a value target that comes from the next position's.
constexpr float td_lambda = 0.8F;
constexpr float warm_up_share = 0.02F;

/// The winning probability for the mover at each step.
std::vector<float> value_targets(const SelfPlayGame& game) {
    std::vector<float> targets(game.steps.size());
    // A game that ends without a proven win was drawn.
    float later = 0.5F;
    for (std::size_t i = targets.size(); i-- > 0;) {
        const SelfPlayGame::Step& step = game.steps[i];
        const float searched = sigmoid(static_cast<float>(step.score) / value_scale);
        const bool ignores_future = step.played != step.best || is_win(std::abs(step.score));
        later = targets[i] =
            ignores_future ? searched : searched + td_lambda * (1 - later - searched);
    }
    return targets;
}

void accumulate_game(Backprop& backprop, const SelfPlayGame& game, int percent, Random& random) {
    const std::vector<float> targets = value_targets(game);
    Position position({game.rules.size, game.rules.size, variant_of(game.rules.rule)});
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const SelfPlayGame::Step& step = game.steps[i];
        // The search never evaluates a position with a forced block or a static win.
        if (step.best != no_cell && random.percent(percent) &&
            !position.has(other(position.to_move()), Threat::five) &&
            stones_to_static_win(position) == 0) {
            Target target{.move = is_loss(step.score) ? no_cell : step.best};
            if (step.quiet) {
                target.value = targets[i];
                target.searched = static_cast<float>(step.score) / value_scale;
            }
            backprop.accumulate(position, target);
        }
        position.play(step.played);
    }
}

}  // namespace

Loss fit(Model& model, std::span<const SelfPlayGame> games, int steps, float learning_rate,
         int threads, Random random) {
    std::vector<Backprop> backprops;
    for (int shard = 0; shard < shard_count; ++shard) backprops.emplace_back(model.network());
    Loss final_loss;
    for (int left = steps; left > 0; --left) {
        const std::uint64_t seed = random.next();
        in_parallel(shard_count, threads, [&](int shard) {
            Random shard_random(seed + shard);
            backprops[shard].clear();
            for (int i = 0; i < games_per_batch / shard_count; ++i) {
                accumulate_game(backprops[shard],
                                games[shard_random.below(static_cast<int>(games.size()))],
                                sample_percent, shard_random);
            }
        });
        const std::span<float> sum = flatten<float>(backprops.front().gradient());
        for (int shard = 1; shard < shard_count; ++shard) {
            std::ranges::transform(sum, flatten<float>(backprops[shard].gradient()), sum.begin(),
                                   std::plus());
        }
        const float progress = static_cast<float>(steps - left) / static_cast<float>(steps);
        const float warm_up = std::min(
            static_cast<float>(steps - left + 1) / static_cast<float>(steps) / warm_up_share, 1.0F);
        model.adam_step(backprops.front().gradient(), backprops.front().input_mean(),
                        learning_rate * warm_up * (1 - progress));
        const bool in_last_quarter = 4 * (left - 1) < steps;
        if (!in_last_quarter) continue;
        for (const Backprop& backprop : backprops) final_loss += backprop.loss();
    }
    return final_loss;
}

Loss loss_on(const Model& model, std::span<const SelfPlayGame> games) {
    Backprop backprop(model.network());
    Random unused(0);
    for (const SelfPlayGame& game : games) accumulate_game(backprop, game, 100, unused);
    return backprop.loss();
}

}  // namespace gomoku::engine::training
