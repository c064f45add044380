#include "glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gomoku {
namespace {

constexpr double glicko_scale = 173.7178;
/// Limits how fast the volatility changes.
constexpr double tau = 0.5;

double squared(double x) {
    return x * x;
}

/// Finds the root of Glickman's function by the Illinois method.
double next_volatility(double sigma, double phi, double variance, double delta) {
    const double start = std::log(squared(sigma));
    const double spread = squared(phi) + variance;
    const auto f = [&](double x) {
        const double grown = spread + std::exp(x);
        return std::exp(x) * (squared(delta) - grown) / (2 * squared(grown)) -
               (x - start) / squared(tau);
    };
    double a = start;
    double b = start - tau;
    if (squared(delta) > spread) {
        b = std::log(squared(delta) - spread);
    } else {
        while (f(b) < 0) b -= tau;
    }
    double at_a = f(a);
    double at_b = f(b);
    while (std::abs(b - a) > 1e-6) {
        const double c = a + (a - b) * at_a / (at_b - at_a);
        const double at_c = f(c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return std::exp(a / 2);
}

}  // namespace

Rating rate(const Rating& before, std::span<const RatedResult> results) {
    double information = 0;
    double surprise = 0;
    for (const auto& [opponent, points] : results) {
        const double weight =
            1 / std::sqrt(1 + 3 * squared(opponent.deviation / glicko_scale / std::numbers::pi));
        const double expected =
            1 / (1 + std::exp(-weight * (before.value - opponent.value) / glicko_scale));
        information += squared(weight) * expected * (1 - expected);
        surprise += weight * (points - expected);
    }
    const double phi = before.deviation / glicko_scale;
    const double sigma =
        next_volatility(before.volatility, phi, 1 / information, surprise / information);
    const double next_phi = 1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information);
    return {before.value + glicko_scale * squared(next_phi) * surprise,
            std::min(glicko_scale * next_phi, Rating{}.deviation), sigma};
}

Rating after_idling(const Rating& before, double periods) {
    const double deviation =
        std::sqrt(squared(before.deviation) + periods * squared(glicko_scale * before.volatility));
    return {before.value, std::min(deviation, Rating{}.deviation), before.volatility};
}

}  // namespace gomoku
