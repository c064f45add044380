#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace gomoku::engine::training {

/// The sequential probability ratio test of whether a change gains `elo` or gains nothing, which
/// errs one time in twenty either way.
struct Sprt {
    enum class Decision : std::uint8_t { undecided, gains, falls_short };

    double elo = 0;
};

/// A match's results, from the first player's side. An opening is played with both colours, and
/// the two games are not independent, so it counts pairs.
class MatchScore {
public:
    /// Each game gives 2 for a win and 1 for a draw.
    void add_pair(int first_game, int second_game);

    int games() const { return games_[0] + games_[1] + games_[2]; }
    /// From 0 to 1, and the half-width of its 95% interval.
    double score() const;
    double error() const;

    /// Of the hypothesis that the change gains `test.elo`, against that of no gain.
    double log_likelihood_ratio(const Sprt& test) const;
    Sprt::Decision decision(const Sprt& test) const;

    /// "won 30, lost 20, drawn 2: 59.6% ± 9.1, +68 Elo"
    std::string summary() const;

private:
    /// Of the mean score.
    double variance() const;

    /// Counts, indexed by points scored. The pairs are the pentanomial distribution.
    std::array<int, 3> games_{};
    std::array<int, 5> pairs_{};
};

}  // namespace gomoku::engine::training
