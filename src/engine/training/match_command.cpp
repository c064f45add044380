#include <atomic>
#include <iomanip>
#include <iostream>

#include "gomoku/engine/external_engine.hpp"

#include "commands.hpp"
#include "engine/eval/weights.hpp"
#include "match.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

constexpr int games_between_reports = 100;

std::string describe(const ExternalEngineFailure& failure) {
    constexpr std::array causes{"could not be started", "did not answer",       "ended",
                                "wrote too much",       "made an illegal move", "refused to play"};
    const std::string cause = causes.at(static_cast<std::size_t>(failure.kind));
    return failure.detail.empty() ? cause : cause + ": " + failure.detail;
}

/// Overruns are not penalised, so the times are shown: a build may win by taking longer.
struct MoveTimes {
    std::atomic<std::int64_t> microseconds = 0;
    std::atomic<int> moves = 0;

    double mean_ms() const {
        return static_cast<double>(microseconds) / 1000 / std::max(moves.load(), 1);
    }
};

/// A build that fails ends the match, since its score would mean nothing.
PlayerFactory program(const std::string& path, Millis turn, MoveTimes* times) {
    return [=](std::uint64_t) -> Player {
        return [=, external = std::make_shared<std::optional<ExternalEngine>>()](const Game& game) {
            try {
                if (!*external) external->emplace(path);
                const Instant asked = std::chrono::steady_clock::now();
                const auto reply = (*external)->reply(game, {.turn = turn}, {});
                times->microseconds +=
                    (std::chrono::steady_clock::now() - asked) / std::chrono::microseconds{1};
                ++times->moves;
                return reply ? std::get<Move>(*reply) : Move();
            } catch (const ExternalEngineFailure& failure) {
                throw std::runtime_error(path + " " + describe(failure));
            }
        };
    };
}

}  // namespace

int match_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("new", po::value<std::string>()->value_name("PROGRAM"), "the Gomocup brain on trial");
    add("old", po::value<std::string>()->value_name("PROGRAM"), "the one that it should beat");
    add("elo", cli::number(20), "the gain to test for, against none");
    add("games", cli::number(10'000), "the most to play");
    add("all", "play them all, whatever the test says");
    add("turn", cli::number(25)->value_name("MS"),
        "the limit for a move; pbrain-gomoku keeps 6 of it in hand");
    add_rules_options(options);
    add("seed", cli::number(1), "it chooses the openings");
    add("threads", cli::number(core_count()), "games at once");
    const cli::Help help{
        "Usage: gomoku-train match --new PROGRAM --old PROGRAM [options]\n"
        "Plays balanced openings with both colours, until a sequential probability ratio test\n"
        "decides. The exit status is 0 if the new program gains, and 3 if that is not shown.",
        "Examples:\n  gomoku-train match --new build/bin/pbrain-gomoku --old ./pbrain-before"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;
    if (!values.contains("new") || !values.contains("old")) {
        throw cli::UsageError("a match needs both --new and --old");
    }

    const Sprt test{static_cast<double>(cli::bounded(values, "elo", 1, 1000))};
    const Millis turn{cli::bounded(values, "turn", 1, 3'600'000)};
    const Match match{.rules = rules_from(values),
                      .pairs = (cli::bounded(values, "games", 1, 10'000'000) + 1) / 2,
                      .test = values.contains("all") ? std::nullopt : std::optional(test),
                      .seed = static_cast<std::uint64_t>(values["seed"].as<int>()),
                      .opening_weights = shipped_weights(),
                      .threads = threads_from(values)};
    const auto report = [&](const MatchScore& result) {
        std::cout << result.summary() << "; log-likelihood ratio " << std::fixed
                  << std::setprecision(2) << result.log_likelihood_ratio(test) << '\n'
                  << std::flush;
    };
    MoveTimes new_times;
    MoveTimes old_times;
    const MatchScore result = play_match(
        match, program(values["new"].as<std::string>(), turn, &new_times),
        program(values["old"].as<std::string>(), turn, &old_times), [&](const MatchScore& so_far) {
            if (so_far.games() % games_between_reports == 0) report(so_far);
        });
    if (result.games() % games_between_reports != 0) report(result);

    std::cout << std::setprecision(1) << "a move took the new program " << new_times.mean_ms()
              << " ms, and the old " << old_times.mean_ms() << '\n';
    const Sprt::Decision decision = result.decision(test);
    constexpr std::array words{"undecided", "the new program gains",
                               "the new program gains less than --elo, if anything"};
    std::cout << words.at(static_cast<std::size_t>(decision)) << '\n';
    return decision == Sprt::Decision::gains ? 0 : 3;
}

}  // namespace gomoku::engine::training
