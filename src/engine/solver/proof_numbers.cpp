#include "proof_numbers.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::engine {
namespace {

/// A number's logarithm is linear in the features. The weights were tuned for the fewest nodes
/// on problems.
struct LinearModel {
    float bias;
    float deficit;
    float policy_gap;
    float ply;
};

constexpr LinearModel attack_succeeds{1.31F, 0.75F, 0.48F, 0.17F};
constexpr LinearModel attack_fails{0.56F, -0.45F, -0.09F, 0.0F};
constexpr LinearModel defence_succeeds{0.37F, -0.31F, 0.86F, 0.0F};
constexpr LinearModel defence_fails{0.0F, 0.54F, -0.59F, 0.13F};

constexpr float four_penalty = 0.25F;
/// An attacking move below an open three is seldom a threat at all.
constexpr float quiet_penalty = 0.9F;

/// The deficit is how far the attacker's value is below this, at which it is plainly winning.
constexpr float winning_value = 5.64F;
constexpr float most_deficit = 8.93F;
/// The key of a composed problem is often a move that the policy would never play.
constexpr float most_attacking_gap = 3.5F;

std::uint32_t number(const LinearModel& model, const MoveFeatures& move, float penalty = 0) {
    const float deficit = std::clamp(winning_value - move.value, 0.0F, most_deficit);
    const float gap =
        move.by_attacker ? std::min(move.policy_gap, most_attacking_gap) : move.policy_gap;
    const float logarithm = model.bias + model.deficit * deficit + model.policy_gap * gap +
                            model.ply * static_cast<float>(move.ply) + penalty;
    return 1 + static_cast<std::uint32_t>(16 * std::exp(std::min(logarithm, 14.0F)));
}

}  // namespace

ProofNumbers estimate(const MoveFeatures& move) {
    const float four = move.shape >= Shape::four ? four_penalty : 0;
    if (!move.by_attacker)
        return {number(defence_fails, move, four), number(defence_succeeds, move)};
    const float quiet = move.shape < Shape::open_three ? quiet_penalty : 0;
    return {number(attack_fails, move), number(attack_succeeds, move, four + quiet)};
}

}  // namespace gomoku::engine
