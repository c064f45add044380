#include "fit.hpp"

#include <cmath>
#include <numeric>

#include "../evaluation.hpp"
#include "../solver.hpp"
#include "../threats.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

/// A batch is summed in a fixed number of parts, so that threads do not change the outcome.
constexpr int parts = 4;
constexpr int games_a_part = 48;
constexpr float first_rate = 0.02F;
/// The rest of the target is the search's score.
constexpr float share_of_result = 0.25F;

float sigmoid(float logit) {
    return 1 / (1 + std::exp(-logit));
}

/// The gradient and loss of some games.
class Study {
public:
    explicit Study(const Model& model) : values_(model.values()), gradient(Model::size()) {}

    void study(const Lesson& lesson) {
        Position position(lesson.opening, shipped_weights());
        float result = lesson.result;
        for (const Lesson::Step& step : lesson.steps) {
            // The search never asks the weights about a forced block or a plain win.
            if (!position.has(other(position.to_move()), Threat::five) &&
                stones_to_plain_win(position) == 0) {
                const float searched = sigmoid(static_cast<float>(step.score) / points_per_logit);
                if (!is_solved(position)) {
                    study_score(position, std::lerp(searched, result, share_of_result));
                }
                if (!is_loss(step.score)) study_move(position, cell_at(step.move));
            }
            position.play(cell_at(step.move));
            result = 1 - result;
        }
    }

private:
    using Terms = std::array<std::size_t, 5>;

    static bool is_solved(Position& position) {
        const Limits none;
        Budget budget(none);
        return Solver(position, budget).stones_to_win() > 0;
    }

    float sum_of(std::span<const std::size_t> terms) const {
        float sum = 0;
        for (const std::size_t term : terms) sum += values_[term];
        return sum;
    }

    void study_score(const Position& position, float target) {
        const Side us = position.to_move();
        terms_ = {Model::standoff(arsenal(position, us), arsenal(position, other(us)))};
        position.empties().for_each([&](Cell cell) {
            terms_.push_back(Model::ours(position.pattern(cell, us).index()));
            terms_.push_back(Model::theirs(position.pattern(cell, other(us)).index()));
        });
        const float chance = std::clamp(sigmoid(sum_of(terms_)), 1e-6F, 1 - 1e-6F);
        for (const std::size_t term : terms_) gradient[term] += chance - target;
        loss.of_scores -= target * std::log(chance) + (1 - target) * std::log(1 - chance);
        ++scores;
    }

    static Terms terms_of_move(const Position& position, Cell cell) {
        const Side us = position.to_move();
        return {Model::attack(position.pattern(cell, us).index()),
                Model::defence(position.pattern(cell, other(us)).index()),
                Model::nearness(0, distance_index(position.last_move(0), cell)),
                Model::nearness(1, distance_index(position.last_move(1), cell)),
                Model::retort(greatest_threat(position, other(us)),
                              static_cast<int>(position.threat(cell, us)))};
    }

    void study_move(const Position& position, Cell played) {
        const Terms chosen = terms_of_move(position, played);
        const float base = sum_of(chosen);
        float total = 0;
        options_.clear();
        sensible_moves(position).for_each([&](Cell cell) {
            const Terms terms = terms_of_move(position, cell);
            options_.emplace_back(terms, std::exp(sum_of(terms) - base));
            total += options_.back().second;
        });
        for (const auto& [terms, odds] : options_) {
            for (const std::size_t term : terms) gradient[term] += odds / total;
        }
        for (const std::size_t term : chosen) gradient[term] -= 1;
        loss.of_moves += std::log(total);
        ++moves;
    }

    const std::vector<float>& values_;
    std::vector<std::size_t> terms_;
    std::vector<std::pair<Terms, float>> options_;

public:
    std::vector<float> gradient;
    Loss loss;
    int scores = 0;
    int moves = 0;
};

Loss learn_batch(Model& model, std::span<const Lesson> lessons, float rate, int threads,
                 std::uint64_t seed) {
    std::vector<Study> studies(parts, Study(model));
    in_parallel(parts, threads, [&](int part) {
        Random random(seed + part);
        for (int i = 0; i < games_a_part; ++i) {
            studies[part].study(lessons[random.below(static_cast<int>(lessons.size()))]);
        }
    });
    std::vector<float> gradient(Model::size());
    Loss loss;
    for (const Study& study : studies) {
        const auto positions = static_cast<float>(parts * std::max(study.scores, 1));
        for (std::size_t i = 0; i < gradient.size(); ++i)
            gradient[i] += study.gradient[i] / positions;
        loss.of_scores += study.loss.of_scores / positions;
        loss.of_moves += study.loss.of_moves / (parts * std::max(study.moves, 1));
    }
    model.descend(gradient, rate);
    return loss;
}

}  // namespace

Loss fit(Model& model, std::span<const Lesson> lessons, int epochs, int threads, Random& random) {
    const int batches_an_epoch = static_cast<int>(lessons.size()) / (parts * games_a_part) + 1;
    const int batches = epochs * batches_an_epoch;
    Loss mean;
    for (int left = batches; left > 0; --left) {
        const float rate = first_rate * static_cast<float>(left) / static_cast<float>(batches);
        const Loss loss = learn_batch(model, lessons, rate, threads, random.next());
        if (left > batches_an_epoch) continue;
        mean.of_scores += loss.of_scores / batches_an_epoch;
        mean.of_moves += loss.of_moves / batches_an_epoch;
    }
    return mean;
}

}  // namespace gomoku::engine::training
