#include "fit.hpp"

#include <cmath>

#include "engine/board/threats.hpp"
#include "engine/eval/evaluator.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

/// A step is summed in a fixed number of parts, so that threads do not change the outcome.
constexpr int parts = 2;
/// One game's positions are much alike.
constexpr int percent_studied = 25;
/// The share of a target that comes from the next move's: λ, in temporal-difference learning.
constexpr float hindsight = 0.8F;

/// For the mover at each step.
std::vector<float> chances_in(const Lesson& lesson) {
    std::vector<float> chances(lesson.steps.size());
    // A game that ends without a proof was drawn.
    float later = 0.5F;
    for (std::size_t i = chances.size(); i-- > 0;) {
        const Lesson::Step& step = lesson.steps[i];
        const float seen = sigmoid(static_cast<float>(step.score) / value_scale);
        const bool stands = step.played != step.best || is_win(std::abs(step.score));
        later = chances[i] = stands ? seen : seen + hindsight * (1 - later - seen);
    }
    return chances;
}

void study_lesson(Study& study, const Lesson& lesson, Random& random) {
    const std::vector<float> chances = chances_in(lesson);
    Position position({lesson.rules.size, lesson.rules.size, variant_of(lesson.rules.rule)});
    for (std::size_t i = 0; i < chances.size(); ++i) {
        const Lesson::Step& step = lesson.steps[i];
        // The search never asks the network about a forced block or a plain win.
        if (step.best != no_cell && random.percent(percent_studied) &&
            !position.has(other(position.to_move()), Threat::five) &&
            stones_to_static_win(position) == 0) {
            study.study(position, {step.quiet ? std::optional(chances[i]) : std::nullopt,
                                   is_loss(step.score) ? no_cell : step.best});
        }
        position.play(step.played);
    }
}

}  // namespace

Loss fit(Model& model, std::span<const Lesson> lessons, int steps, float rate, int threads,
         Random random) {
    std::vector<Study> studies;
    for (int part = 0; part < parts; ++part) studies.emplace_back(model.network());
    Loss lately;
    for (int left = steps; left > 0; --left) {
        const std::uint64_t seed = random.next();
        in_parallel(parts, threads, [&](int part) {
            Random lots(seed + part);
            studies[part].clear();
            for (int i = 0; i < games_a_step / parts; ++i) {
                study_lesson(studies[part], lessons[lots.below(static_cast<int>(lessons.size()))],
                             lots);
            }
        });
        const std::span<float> sum = numbers_of<float>(studies.front().gradient());
        for (int part = 1; part < parts; ++part) {
            std::ranges::transform(sum, numbers_of<float>(studies[part].gradient()), sum.begin(),
                                   std::plus());
        }
        model.descend(studies.front().gradient(),
                      rate * static_cast<float>(left) / static_cast<float>(steps));
        const bool in_last_quarter = 4 * (left - 1) < steps;
        if (!in_last_quarter) continue;
        for (const Study& study : studies) lately += study.loss();
    }
    return lately;
}

}  // namespace gomoku::engine::training
