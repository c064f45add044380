#include "training_run.hpp"

#include <cmath>
#include <iomanip>
#include <map>
#include <ostream>

#include "checkpoints.hpp"
#include "fit.hpp"
#include "match.hpp"
#include "parallel.hpp"
#include "training_files.hpp"

namespace gomoku::engine::training {
namespace {

/// Early rounds have fewer games, since the first networks are weak and soon replaced.
constexpr int ramp_up_rounds = 8;
/// For each new game, this many are sampled from the replay buffer.
constexpr int samples_per_game = 48;
constexpr float initial_learning_rate = 0.006F;
/// The evaluation match has one pair of games for this many of self-play.
constexpr int games_per_match_pair = 50;

/// The last round whose games have left the replay buffer. Its network is the match's opponent.
int replay_cutoff(int round) {
    return round / 2;
}

class Trainer {
public:
    Trainer(const TrainingConfig& config, std::ostream& progress)
        : config_(config), progress_(progress) {
        weights_[0] = model_.quantised();
        if (!config.state) return;
        checkpoints_.emplace(*config.state, "--games " + std::to_string(config.games) +
                                                " --nodes " + std::to_string(config.nodes) +
                                                " --seed " + std::to_string(config.seed));
    }

    void run() {
        for (int round = resume() + 1; round <= config_.rounds; ++round) {
            progress_ << "round " << round << " of " << config_.rounds << ": " << std::flush;
            play(round);
            train(round);
            evaluate(round);
        }
    }

private:
    enum class Stream : std::uint8_t { games, fitting, match };

    Random random_for(int round, Stream stream) const {
        return Random(mix64(mix64(config_.seed) + round) + static_cast<int>(stream));
    }

    int games_in(int round) const {
        return std::max(config_.games * std::min(round, ramp_up_rounds) / ramp_up_rounds, 1);
    }

    SelfPlayGame self_play_game(int round, int number) const {
        return play_self_play_game(*weights_.at(round - 1), config_.nodes,
                                   random_for(round, Stream::games).next() + number);
    }

    /// Returns the last round that need not be done again.
    int resume() {
        const int done = checkpoints_ ? std::min(checkpoints_->last_round(), config_.rounds) : 0;
        for (int round = std::max(replay_cutoff(done), 1); round <= done; ++round) {
            checkpoints_->restore(round, model_);
            weights_[round] = model_.quantised();
            if (round == replay_cutoff(done)) continue;
            std::ranges::move(checkpoints_->games(round), std::back_inserter(replay_buffer_));
        }
        if (done > 0) {
            if (self_play_game(done, games_in(done) - 1) != replay_buffer_.back()) {
                throw std::runtime_error(config_.state->string() +
                                         " was begun by a build that plays differently");
            }
            progress_ << "resumed after round " << done << '\n';
        }
        if (done == config_.rounds) save_weights(config_.out, *weights_.at(done));
        return done;
    }

    void play(int round) {
        if (const int old = replay_cutoff(round); old > replay_cutoff(round - 1)) {
            replay_buffer_.erase(replay_buffer_.begin(), replay_buffer_.begin() + games_in(old));
            weights_.erase(old - 1);
        }
        const std::size_t first = replay_buffer_.size();
        replay_buffer_.resize(first + games_in(round));
        in_parallel(games_in(round), config_.threads,
                    [&](int game) { replay_buffer_[first + game] = self_play_game(round, game); });
        progress_ << "played " << games_in(round) << ", " << std::flush;
    }

    void train(int round) {
        const int steps = games_in(round) * samples_per_game / games_per_batch + 1;
        const float learning_rate =
            initial_learning_rate / std::sqrt(1 + static_cast<float>(round) / ramp_up_rounds);
        const Loss loss = fit(model_, replay_buffer_, steps, learning_rate, config_.threads,
                              random_for(round, Stream::fitting));
        weights_[round] = model_.quantised();
        if (checkpoints_)
            checkpoints_->save(round, std::span(replay_buffer_).last(games_in(round)), model_);
        save_weights(config_.out, *weights_[round]);
        progress_ << std::fixed << std::setprecision(3) << "loss " << loss.value.mean()
                  << " on scores and " << loss.policy.mean() << " on moves; " << std::flush;
    }

    void evaluate(int round) {
        const Weights& latest = *weights_.at(round);
        const Match match{.pairs = games_in(round) / games_per_match_pair + 1,
                          .seed = random_for(round, Stream::match).next(),
                          .opening_weights = latest,
                          .threads = config_.threads};
        const MatchScore result =
            play_match(match, fixed_node_player(latest, config_.nodes),
                       fixed_node_player(*weights_.at(replay_cutoff(round)), config_.nodes));
        progress_ << "against round " << replay_cutoff(round) << ' ' << result.summary() << '\n'
                  << std::flush;
    }

    const TrainingConfig& config_;
    std::ostream& progress_;
    Model model_{random_for(0, Stream::games)};
    std::optional<Checkpoints> checkpoints_;
    std::vector<SelfPlayGame> replay_buffer_;
    /// By round.
    std::map<int, std::unique_ptr<Weights>> weights_;
};

}  // namespace

void run_training(const TrainingConfig& config, std::ostream& progress) {
    Trainer(config, progress).run();
}

}  // namespace gomoku::engine::training
