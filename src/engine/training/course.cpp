#include "course.hpp"

#include <cmath>
#include <iomanip>
#include <map>
#include <ostream>

#include "fit.hpp"
#include "journal.hpp"
#include "match.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

/// The first networks are poor players, and soon outgrown.
constexpr int rounds_to_full_size = 8;
/// For each game played, so many are studied, in part.
constexpr int studies_a_game = 48;
constexpr float first_rate = 0.006F;
/// For each so many games of self-play, the match has a pair.
constexpr int games_a_pair = 50;

/// The games of this round and those before it are forgotten, and its network is the one to beat.
int outgrown_by(int round) {
    return round / 2;
}

class Pupil {
public:
    Pupil(const Course& course, std::ostream& progress) : course_(course), progress_(progress) {
        weights_[0] = model_.quantised();
        if (!course.state) return;
        journal_.emplace(*course.state, "--games " + std::to_string(course.games) + " --nodes " +
                                            std::to_string(course.nodes) + " --seed " +
                                            std::to_string(course.seed));
    }

    void follow() {
        for (int round = resume() + 1; round <= course_.rounds; ++round) {
            progress_ << "round " << round << " of " << course_.rounds << ": " << std::flush;
            play(round);
            learn(round);
            compete(round);
        }
    }

private:
    enum class Use : std::uint8_t { games, fitting, match };

    Random lots(int round, Use use) const {
        return Random(mix64(mix64(course_.seed) + round) + static_cast<int>(use));
    }

    int games_in(int round) const {
        return std::max(course_.games * std::min(round, rounds_to_full_size) / rounds_to_full_size,
                        1);
    }

    Lesson game_of(int round, int number) const {
        return play_itself(*weights_.at(round - 1), course_.nodes,
                           lots(round, Use::games).next() + number);
    }

    /// Returns the last round that need not be done again.
    int resume() {
        const int done = journal_ ? std::min(journal_->last_round(), course_.rounds) : 0;
        for (int round = std::max(outgrown_by(done), 1); round <= done; ++round) {
            journal_->restore(round, model_);
            weights_[round] = model_.quantised();
            if (round == outgrown_by(done)) continue;
            std::ranges::move(journal_->lessons(round), std::back_inserter(lessons_));
        }
        if (done > 0) {
            if (game_of(done, games_in(done) - 1) != lessons_.back()) {
                throw std::runtime_error(course_.state->string() +
                                         " was begun by a build that plays differently");
            }
            progress_ << "resumed after round " << done << '\n';
        }
        if (done == course_.rounds) save_weights(course_.out, *weights_.at(done));
        return done;
    }

    void play(int round) {
        if (const int old = outgrown_by(round); old > outgrown_by(round - 1)) {
            lessons_.erase(lessons_.begin(), lessons_.begin() + games_in(old));
            weights_.erase(old - 1);
        }
        const std::size_t first = lessons_.size();
        lessons_.resize(first + games_in(round));
        in_parallel(games_in(round), course_.threads,
                    [&](int game) { lessons_[first + game] = game_of(round, game); });
        progress_ << "played " << games_in(round) << ", " << std::flush;
    }

    void learn(int round) {
        const int steps = games_in(round) * studies_a_game / games_a_step + 1;
        const float rate =
            first_rate / std::sqrt(1 + static_cast<float>(round) / rounds_to_full_size);
        const Loss loss =
            fit(model_, lessons_, steps, rate, course_.threads, lots(round, Use::fitting));
        weights_[round] = model_.quantised();
        if (journal_) journal_->keep(round, std::span(lessons_).last(games_in(round)), model_);
        save_weights(course_.out, *weights_[round]);
        progress_ << std::fixed << std::setprecision(3) << "loss " << loss.of_scores.mean()
                  << " on scores and " << loss.of_moves.mean() << " on moves; " << std::flush;
    }

    void compete(int round) {
        const Weights& latest = *weights_.at(round);
        const Match match{.pairs = games_in(round) / games_a_pair + 1,
                          .seed = lots(round, Use::match).next(),
                          .judge = latest,
                          .threads = course_.threads};
        const Tally tally = play_match(match, searching(latest, course_.nodes),
                                       searching(*weights_.at(outgrown_by(round)), course_.nodes));
        progress_ << "against round " << outgrown_by(round) << ' ' << tally.summary() << '\n'
                  << std::flush;
    }

    const Course& course_;
    std::ostream& progress_;
    Model model_{lots(0, Use::games)};
    std::optional<Journal> journal_;
    std::vector<Lesson> lessons_;
    /// By round.
    std::map<int, std::unique_ptr<Weights>> weights_;
};

}  // namespace

void follow(const Course& course, std::ostream& progress) {
    Pupil(course, progress).follow();
}

}  // namespace gomoku::engine::training
