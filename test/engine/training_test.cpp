#include <cmath>
#include <sstream>

#include "gomoku/core/notation.hpp"
#include "gomoku/engine/gomocup.hpp"

#include "engine/eval/evaluator.hpp"
#include "engine/training/chances.hpp"
#include "engine/training/fit.hpp"
#include "engine/training/match.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

using namespace engine;
using namespace engine::training;

/// A few moves after which nobody has a threat, each with this score for Black.
SelfPlayGame quiet_game(int score) {
    SelfPlayGame game;
    for (const Move move : parse_moves("h8 i9 j8 g7 g9 k10", 15)) {
        const auto cell = static_cast<std::int16_t>(cell_at(move.value()));
        game.steps.push_back({cell, cell, static_cast<std::int16_t>(score), 1});
        score = -score;
    }
    return game;
}

Position before_last_move(const SelfPlayGame& game) {
    Position position(Setup{});
    while (position.stones() + 1 < game.steps.size())
        position.play(game.steps[position.stones()].played);
    return position;
}

Finished train(const TemporaryFolder& folder, const std::string& out, const Words& more) {
    Words command{
        program("gomoku-train"), "--out", folder.path() / out, "--games", "8", "--nodes", "100"};
    command.insert(command.end(), more.begin(), more.end());
    return run(command);
}

TEST_CASE("backpropagation matches finite differences, in every part of the network", "[engine]") {
    const Position position = before_last_move(quiet_game(0));
    const Cell move = position.candidates().first();
    const auto network = std::make_unique<FloatNetwork>(Model(Random(1)).network());
    // Move off the quantisation grid, where a feature can lie exactly on a kink of the clipped
    // ReLU.
    for (float& number : flatten<float>(network->embeddings)) number += 0.0007F;
    std::optional<float> searched;
    const auto loss_of = [&](Backprop& backprop) {
        backprop.accumulate(position, {0.9F, move, searched});
        const auto& [value, policy, error] = backprop.loss();
        return value.total + policy_loss_weight * policy.total + error_loss_weight * error.total;
    };
    Backprop first(*network);
    loss_of(first);

    const auto check = [&](auto part) {
        const auto gradients = flatten<float>(first.gradient().*part);
        const auto steepest = std::ranges::max_element(
            gradients, {}, [](float gradient) { return std::abs(gradient); });
        float& number = flatten<float>((*network).*part)[steepest - gradients.begin()];
        constexpr float epsilon = 0.001F;
        Backprop above(*network);
        Backprop below(*network);
        number += epsilon;
        const double higher = loss_of(above);
        number -= 2 * epsilon;
        const double measured = (higher - loss_of(below)) / (2 * epsilon);
        number += epsilon;
        CHECK(std::abs(measured / *steepest - 1) < 0.05);
    };
    check(&FloatNetwork::embeddings);
    check(&FloatNetwork::line_kernels);
    check(&FloatNetwork::region_thresholds);
    check(&FloatNetwork::context_bias);
    check(&FloatNetwork::first);
    check(&FloatNetwork::second);
    check(&FloatNetwork::policy_head);
    check(&FloatNetwork::value_head);
    check(&FloatNetwork::distance_bias);

    // Their target depends on the value, which is held constant, so they are checked alone.
    searched = 1.0F;
    first.clear();
    loss_of(first);
    check(&FloatNetwork::error_heads);
}

TEST_CASE("fitting lowers the loss, and the quantised network agrees with the float one",
          "[engine]") {
    const std::vector games{quiet_game(900)};
    Model model(Random(1));
    const Loss before = fit(model, games, 1, 0, 2, Random(1));
    const Loss after = fit(model, games, 20, 0.005F, 2, Random(1));
    CHECK(after.value.mean() < before.value.mean());
    CHECK(after.policy.mean() < before.policy.mean());

    const auto weights = model.quantised();
    const Position position = before_last_move(games.front());
    const float exact = value_scale * Backprop(model.network()).accumulate(position, {});
    CHECK(exact < -20);
    Evaluator evaluator(position, *weights);
    CHECK(std::abs(static_cast<float>(evaluator.score()) - exact) < 4);

    const std::vector<Cell> moves = position.candidates().to_cells();
    std::vector<int> logits(moves.size());
    evaluator.policy_logits(moves, logits);
    // A move's loss is a constant less its logit.
    const auto loss_plus_logit = [&](std::size_t i) {
        Backprop backprop(model.network());
        backprop.accumulate(position, {.move = moves[i]});
        return backprop.loss().policy.total + static_cast<double>(logits[i]) / policy_scale;
    };
    for (std::size_t i = 1; i < moves.size(); ++i)
        CHECK(std::abs(loss_plus_logit(i) - loss_plus_logit(0)) < 0.2);
}

TEST_CASE("training gives the same weights on any threads, and when stopped and resumed",
          "[engine]") {
    const TemporaryFolder folder;
    const std::string state = folder.path() / "state";
    REQUIRE(train(folder, "straight", {"--rounds", "4", "--threads", "1"}).status == 0);
    REQUIRE(train(folder, "early", {"--rounds", "3", "--threads", "3", "--state", state}).status ==
            0);
    // Rounds that have left the replay buffer may be deleted.
    std::filesystem::remove(state + "/1.games");
    const Finished resumed = train(folder, "resumed", {"--rounds", "4", "--state", state});
    CHECK(resumed.out.starts_with("resumed after round 3\nround 4 of 4: "));
    const bool same = bytes_of(folder.path() / "resumed") == bytes_of(folder.path() / "straight");
    const bool learned = bytes_of(folder.path() / "resumed") != bytes_of(folder.path() / "early");
    CHECK((same && learned));

    CHECK(
        contains(train(folder, "other", {"--seed", "2", "--state", state}).err, "other settings"));
    std::filesystem::remove(state + "/1.model");
    CHECK(train(folder, "again", {"--rounds", "4", "--state", state}).out ==
          "resumed after round 4\n");
    const auto replacing = std::filesystem::copy_options::overwrite_existing;
    std::filesystem::copy_file(state + "/3.games", state + "/4.games", replacing);
    CHECK(contains(train(folder, "other", {"--state", state}).err, "plays differently"));
    std::filesystem::resize_file(state + "/4.games", 20);
    CHECK(contains(train(folder, "other", {"--state", state}).err, "4.games is damaged"));
}

TEST_CASE("games that one network plays into a file can be fitted by another", "[engine]") {
    const TemporaryFolder folder;
    const std::string games = folder.path() / "games";
    const std::string weights = folder.path() / "weights";
    const auto play = [&](const Words& more) {
        Words command{program("gomoku-train"), "play", "--out", games, "--nodes", "100"};
        command.insert(command.end(), more.begin(), more.end());
        return run(command);
    };
    const Words fitting{program("gomoku-train"), "fit", games, "--epochs", "1", "--out", weights};
    REQUIRE(play({"--games", "2"}).status == 0);
    const std::string by_shipped = bytes_of(games);
    CHECK(contains(run(fitting).err, "too few games"));
    REQUIRE(play({"--games", "40"}).status == 0);
    CHECK(contains(run(fitting).out, "held-out loss 0."));
    REQUIRE(play({"--games", "2", "--weights", weights}).status == 0);
    const bool differ = bytes_of(games) != by_shipped;
    CHECK(differ);

    Words resuming = fitting;
    resuming.insert(resuming.end(), {"--model", folder.path() / "model"});
    REQUIRE(play({"--games", "40"}).status == 0);
    const std::string from_scratch = run(fitting).out;
    CHECK(run(resuming).out == from_scratch);
    CHECK(run(resuming).out != from_scratch);
    CHECK(contains(run({program("gomoku-train"), "fit", folder.path() / "model"}).err,
                   "is not a file of games"));
    CHECK(contains(play({"--weights", games}).err, "is for a network of another shape"));
}

TEST_CASE("the sequential test is seldom wrong, whether or not there is a gain", "[engine]") {
    const Sprt test{.elo = 50};
    const bool gains = GENERATE(false, true);
    // 50 Elo is a score of 57%.
    const int percent_won = gains ? 47 : 40;
    Random random(1);
    const auto game = [&] {
        const int roll = random.below(100);
        return roll < percent_won ? 2 : roll < percent_won + 20 ? 1 : 0;
    };
    int wrong = 0;
    for (int trial = 0; trial < 400; ++trial) {
        MatchScore result;
        while (result.decision(test) == Sprt::Decision::undecided) {
            const int first = game();
            result.add_pair(first, game());
        }
        if ((result.decision(test) == Sprt::Decision::gains) != gains) ++wrong;
    }
    CHECK(wrong > 5);
    CHECK(wrong < 35);
}

TEST_CASE("a match stops once its test is decided, for the player who earned it", "[engine]") {
    const auto untrained = Model(Random(1)).quantised();
    const Match match{.rules = {.size = 11},
                      .pairs = 100,
                      .test = Sprt{100},
                      .opening_weights = shipped_weights()};
    const MatchScore result = play_match(match, fixed_node_player(shipped_weights(), 300),
                                         fixed_node_player(*untrained, 100));
    CHECK(result.decision(*match.test) == Sprt::Decision::gains);
    CHECK(result.games() < 100);
}

TEST_CASE("a match between programs gives its score, or names the one that failed", "[engine]") {
    const auto match = [](const std::string& old) {
        return run({program("gomoku-train"), "match", "--new", program("pbrain-gomoku"), "--old",
                    old, "--games", "2", "--size", "5", "--turn", "1"});
    };
    const Finished played = match(program("pbrain-gomoku"));
    CHECK((played.out.starts_with("won ") && played.out.ends_with("\nundecided\n")));
    CHECK(played.status == 3);
    const Finished failed = match("/no/such/brain");
    CHECK(contains(failed.err, "/no/such/brain could not be started"));
    CHECK(failed.status == 1);
}

TEST_CASE("the openings for a match are seeded, and given as offsets from the centre", "[engine]") {
    const auto openings = [](const std::string& seed) {
        return run({program("gomoku-train"), "openings", "--count", "3", "--nodes", "2000",
                    "--size", "11", "--seed", seed})
            .out;
    };
    const std::string printed = openings("1");
    CHECK(std::ranges::count(printed, '\n') == 3);
    std::istringstream lines(printed);
    for (std::string line; std::getline(lines, line);) {
        const std::vector<int> offsets = gomocup::numbers_in(line).value();
        CHECK((offsets.size() >= 4 && offsets.size() <= 14));
        std::string spelled_again;
        for (std::size_t i = 0; i + 1 < offsets.size(); i += 2)
            spelled_again += ", " + gomocup::spell(Point{offsets[i], offsets[i + 1]});
        CHECK(spelled_again == ", " + line);
        for (const int offset : offsets) CHECK(std::abs(offset) <= 5);
    }
    CHECK(openings("1") == printed);
    CHECK(openings("2") != printed);
}

TEST_CASE("the error bounds hold most of the scores of short searches", "[engine]") {
    int positions = 0;
    int too_low = 0;
    int too_high = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const SelfPlayGame game = play_self_play_game(shipped_weights(), 800, seed);
        Position position({game.rules.size, game.rules.size, variant_of(game.rules.rule)});
        Evaluator evaluator(position, shipped_weights());
        for (const SelfPlayGame::Step& step : game.steps) {
            if (step.quiet && !is_win(std::abs(step.score))) {
                const auto [score, bounds] = evaluator.evaluate();
                ++positions;
                too_low += step.score < score - bounds.below ? 1 : 0;
                too_high += step.score > score + bounds.above ? 1 : 0;
            }
            position.play(step.played);
        }
    }
    for (const int outside : {too_low, too_high}) {
        CHECK(outside > positions / 50);
        CHECK(outside < positions / 5);
    }
}

TEST_CASE("points_per_logit is recovered from game results alone", "[engine]") {
    Random random(1);
    std::vector<Prediction> predictions(20'000);
    for (auto& [score, result] : predictions) {
        score = random.between(-600, 600);
        result = random.fraction() < 1 / (1 + std::exp(-score / 320.0)) ? 1 : 0;
    }
    CHECK(std::abs(fitted_points_per_logit(predictions) - 320) < 15);
}

TEST_CASE("the player whom the engine favours goes on to win more often than not", "[engine]") {
    std::vector<Prediction> all;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        std::ranges::copy(predictions_in_game(300, seed), std::back_inserter(all));
    }
    CHECK(fitted_points_per_logit(all) < 1000);
}

}  // namespace
}  // namespace gomoku::test
