#include "match_score.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace gomoku::engine::training {

void MatchScore::add_pair(int first_game, int second_game) {
    ++games_.at(first_game);
    ++games_.at(second_game);
    ++pairs_.at(first_game + second_game);
}

double MatchScore::score() const {
    return games() == 0 ? 0.5 : (games_[2] + games_[1] / 2.0) / games();
}

/// Adds one won and one lost pair as a prior, so that a few equal results do not look certain.
double MatchScore::variance() const {
    double squares = 0;
    for (int points = 0; points <= 4; ++points) {
        const int count = pairs_[points] + (points % 4 == 0 ? 1 : 0);
        squares += count * std::pow(points / 4.0 - score(), 2);
    }
    return squares / std::pow(games() / 2.0 + 2, 2);
}

double MatchScore::error() const {
    return 1.96 * std::sqrt(variance());
}

/// Uses the normal approximation, with the observed variance.
double MatchScore::log_likelihood_ratio(const Sprt& test) const {
    const double expected = 1 / (1 + std::pow(10, -test.elo / 400));
    return (expected - 0.5) * (score() - (expected + 0.5) / 2) / variance();
}

Sprt::Decision MatchScore::decision(const Sprt& test) const {
    const double ratio = log_likelihood_ratio(test);
    if (std::abs(ratio) < std::log(0.95 / 0.05)) return Sprt::Decision::undecided;
    return ratio > 0 ? Sprt::Decision::gains : Sprt::Decision::falls_short;
}

std::string MatchScore::summary() const {
    std::ostringstream text;
    text << "won " << games_[2] << ", lost " << games_[0] << ", drawn " << games_[1] << ": "
         << std::fixed << std::setprecision(1) << 100 * score() << "% ± " << 100 * error();
    if (score() > 0 && score() < 1) {
        text << ", " << std::showpos << std::lround(400 * std::log10(score() / (1 - score())))
             << " Elo";
    }
    return text.str();
}

}  // namespace gomoku::engine::training
