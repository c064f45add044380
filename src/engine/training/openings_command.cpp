#include <iostream>

#include "commands.hpp"
#include "openings.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

constexpr std::size_t openings_table_bytes = std::size_t{2} << 20;
constexpr Balance shortlisted{.nodes = 2000, .max_lead = 60};
constexpr int max_final_lead = 60;

/// Offsets from the centre, as c-gomoku-cli reads them.
std::string opening_line(const Rules& rules, std::uint64_t nodes, Random random) {
    Engine engine(openings_table_bytes);
    // On a small board, few openings or none stay balanced under a deep search.
    constexpr int max_tries = 100;
    for (int left = max_tries; left > 0; --left) {
        const Setup setup = balanced_opening(engine, rules, shortlisted, random);
        if (std::abs(engine.search(setup, {.nodes = nodes}).score) > max_final_lead) continue;
        std::string line;
        for (const auto& [point, colour] : setup.stones) {
            line += (line.empty() ? "" : ", ") + std::to_string(point.x - rules.size / 2) + "," +
                    std::to_string(point.y - rules.size / 2);
        }
        return line;
    }
    throw std::runtime_error("no balanced opening was found for this rule and size");
}

}  // namespace

int openings_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("count", cli::number(80), "openings to print");
    add_rules_options(options);
    add("nodes", cli::number(200'000), "of the search that must find each one about even");
    add("seed", cli::number(1), "it chooses the openings");
    add("threads", cli::number(core_count()), "they change only the speed");
    const cli::Help help{
        "Usage: gomoku-train openings [options]\n"
        "Prints balanced openings for a match, one a line, as offsets from the centre.",
        "Examples:\n  gomoku-train openings --rule renju >build/renju.txt"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;
    const Rules rules = rules_from(values);
    const int count = cli::bounded(values, "count", 1, 100'000);
    const int nodes = cli::bounded(values, "nodes", 100, 100'000'000);
    const std::uint64_t seed = mix64(values["seed"].as<int>());

    std::vector<std::string> lines(count);
    in_parallel(count, threads_from(values),
                [&](int i) { lines[i] = opening_line(rules, nodes, Random(seed + i)); });
    for (const std::string& line : lines) std::cout << line << '\n';
    return 0;
}

}  // namespace gomoku::engine::training
