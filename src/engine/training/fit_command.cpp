#include <iomanip>
#include <iostream>

#include "commands.hpp"
#include "fit.hpp"
#include "parallel.hpp"
#include "training_files.hpp"

namespace gomoku::engine::training {
namespace {

/// One game in this many is held out.
constexpr std::size_t games_per_held_out = 40;

void print_loss(const char* name, const Loss& loss) {
    std::cout << name << " loss " << std::fixed << std::setprecision(4) << loss.value.mean()
              << " on scores, " << loss.policy.mean() << " on moves and " << loss.error.mean()
              << " on errors\n";
}

}  // namespace

int fit_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("file", po::value<std::vector<std::string>>()->value_name("FILE"), "games, from 'play'");
    add("out", po::value<std::string>()->value_name("FILE")->default_value("weights.bin"),
        "where to write the weights");
    add("model", po::value<std::string>()->value_name("FILE"),
        "where to keep the optimiser's state; if it is there, the fit goes on from it");
    add("rate", cli::number(100), "the highest learning rate, in ten-thousandths");
    add("epochs", cli::number(8), "how often each position is seen, on average");
    add("seed", cli::number(1), "the same seed gives the same weights");
    add("threads", cli::number(core_count()), "they change only the speed");
    const cli::Help help{
        "Usage: gomoku-train fit FILE... [options]\n"
        "Fits a network to self-play games, and gives its loss on some that are held out.",
        "Examples:\n  gomoku-train fit build/*.games --out build/weights.bin"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values,
                    po::positional_options_description().add("file", -1)))
        return 0;
    if (!values.contains("file")) throw cli::UsageError("fit needs a file of games, from 'play'");
    const std::size_t epochs = cli::bounded(values, "epochs", 1, 1000);
    const float rate = static_cast<float>(cli::bounded(values, "rate", 1, 1000)) / 10'000;
    const std::string kept = values.contains("model") ? values["model"].as<std::string>() : "";
    const int threads = threads_from(values);

    std::vector<SelfPlayGame> games;
    std::vector<SelfPlayGame> held_out;
    for (const std::string& file : values["file"].as<std::vector<std::string>>()) {
        for (SelfPlayGame& game : load_games(file)) {
            const bool holds = (games.size() + held_out.size() + 1) % games_per_held_out == 0;
            (holds ? held_out : games).push_back(std::move(game));
        }
    }
    if (held_out.empty()) throw std::runtime_error("the files hold too few games");

    Random random(mix64(values["seed"].as<int>()));
    Model model(Random(random.next()));
    if (std::filesystem::exists(kept)) load_model(kept, model);
    const auto steps = static_cast<int>(games.size() * epochs / games_worth_per_batch + 1);
    print_loss("training", fit(model, games, steps, rate, threads, random));
    print_loss("held-out", loss_on(model, held_out));
    save_weights(values["out"].as<std::string>(), *model.quantised());
    if (!kept.empty()) save_model(kept, model);
    return 0;
}

}  // namespace gomoku::engine::training
