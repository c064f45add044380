// Times the solver on a collection of problems, beside another engine's search for a forced win.

#include "gomoku/engine/solver.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>

#include <fmt/format.h>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/engine/gomocup.hpp"
#include "gomoku/records/read.hpp"
#include "gomoku/review/line.hpp"

#include "engine/gomocup/child_process.hpp"
#include "timing.hpp"

namespace gomoku::bench {
namespace {

namespace gomocup = engine::gomocup;

constexpr std::size_t table_bytes = std::size_t{512} << 20;

struct Attempt {
    bool won = false;
    double milliseconds = 0;
    std::uint64_t nodes = 0;
    /// The attacker's stones in the line.
    int length = 0;
};

/// An engine that reports each depth as Rapfi does under `INFO show_detail 2`.
class Peer {
public:
    explicit Peer(const std::filesystem::path& program) : child_(program) {}

    /// Ends at the first depth that proves a win.
    Attempt solve(const engine::Setup& setup, Millis time) {
        child_.send(fmt::format("START {}", setup.width));
        while (next_line().verb != "OK") {
        }
        // Its own limit is far off, so that it does not save time.
        child_.send(fmt::format(
            "INFO rule {}\nINFO show_detail 2\nINFO timeout_match 0\nINFO timeout_turn 9000000\n"
            "INFO max_memory {}\nYXHASHCLEAR\nABOUT",
            gomocup::rule_number(setup.variant), table_bytes));
        while (!next_line().verb.starts_with("NAME")) {
        }

        const Instant start = Clock::now();
        child_.send(board_command(setup));
        Attempt attempt;
        bool moved = false;
        while (!moved && !attempt.won) {
            const auto line = child_.read_line(start + time, {});
            if (!line) break;
            moved = gomocup::numbers_in(*line).has_value();
            const auto [name, value] = gomocup::split(gomocup::split(*line).rest);
            if (name == "TOTALNODES") attempt.nodes = std::stoull(value);
            attempt.won = name == "EVAL" && value.starts_with("+M");
            if (attempt.won) attempt.length = (std::stoi(value.substr(2)) + 1) / 2;
        }
        attempt.milliseconds = milliseconds_since(start);
        if (!moved) child_.send("YXSTOP");
        while (!moved) moved = gomocup::numbers_in(next_line().verb).has_value();
        // Rapfi drops a command that comes right after its move.
        child_.read_line(Clock::now() + Millis(10), {});
        return attempt;
    }

private:
    gomocup::Words next_line() {
        const auto line = child_.read_line(Clock::now() + std::chrono::seconds(30), {});
        if (!line) throw std::runtime_error("the other engine does not answer");
        return gomocup::split(*line);
    }

    /// Black's stones come first, which tells the engine its colour. It passes between stones of
    /// one colour, but not after the last.
    static std::string board_command(engine::Setup setup) {
        std::ranges::stable_sort(setup.stones, {}, [](const auto& stone) { return stone.colour; });
        std::string command = "BOARD\n";
        for (const auto& [point, colour] : setup.stones)
            command += gomocup::spell(point) + (colour == setup.to_move ? ",1\n" : ",2\n");
        return command + (setup.to_move == Colour::white ? "-1,-1,2\nDONE" : "DONE");
    }

    engine::ChildProcess child_;
};

Attempt solve_here(const engine::Setup& setup, engine::Attack attack, Millis time,
                   const std::string& name) {
    const Instant start = Clock::now();
    const engine::Solution solution =
        engine::Solver(table_bytes).solve(setup, attack, {.deadline = start + time});
    const Attempt attempt{solution.result == engine::Solved::win, milliseconds_since(start),
                          solution.nodes, engine::winners_stones(solution.score)};
    if (!attempt.won) std::cout << name << ": " << name_of(solution.result) << '\n' << std::flush;
    return attempt;
}

/// The means are of the problems marked in `common`.
void report(std::string_view who, const std::vector<Attempt>& attempts,
            const std::vector<bool>& common) {
    double milliseconds = 0;
    double nodes = 0;
    double length = 0;
    for (std::size_t index = 0; index < attempts.size(); ++index) {
        if (!common[index]) continue;
        milliseconds += attempts[index].milliseconds;
        nodes += static_cast<double>(attempts[index].nodes);
        length += attempts[index].length;
    }
    const auto count = static_cast<double>(std::ranges::count(common, true));
    const auto won = std::ranges::count_if(attempts, &Attempt::won);
    std::cout << fmt::format(
        "{}: {} of {} ({:.1f}%); on the {} that all solved, means of {:.1f} ms, {:.0f} nodes and "
        "{:.1f} stones\n",
        who, won, attempts.size(),
        100 * static_cast<double>(won) / static_cast<double>(attempts.size()), count,
        milliseconds / count, nodes / count, length / count);
}

int measure(const cli::Arguments& arguments) {
    namespace po = cli::po;
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("problems", po::value<std::string>()->value_name("FILE")->required(),
        "records, each won for the side to move");
    add("fours", "only wins by fours");
    add("ms", cli::number(5000), "for each problem");
    add("peer", po::value<std::string>()->value_name("PROGRAM"), "Rapfi, to compare with");
    po::variables_map values;
    const cli::Help help{"Usage: bench-solver [options]\nMeasures the solver.",
                         "Examples:\n  bench-solver --problems vcf.sgf --fours --ms 200"};
    if (!cli::parse(arguments, options, help, values)) return 0;
    const Millis time(cli::bounded(values, "ms", 1, 3'600'000));
    const auto attack = values.contains("fours") ? engine::Attack::fours : engine::Attack::threats;
    std::optional<Peer> peer;
    if (values.contains("peer")) peer.emplace(values["peer"].as<std::string>());

    std::vector<Attempt> ours;
    std::vector<Attempt> theirs;
    std::vector<bool> common;
    for (const auto& record : records::read_file(values["problems"].as<std::string>()).records) {
        const review::Line line =
            review::line_of(record, record.tree.main_line(), review::likely_rule(record));
        const engine::Setup setup = setup_after(line, line.steps.size());
        ours.push_back(solve_here(setup, attack, time, record.name));
        if (peer) theirs.push_back(peer->solve(setup, time));
        common.push_back(ours.back().won && (!peer || theirs.back().won));
    }
    report("ours", ours, common);
    if (peer) report("peer", theirs, common);
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::cli::run_program("bench-solver", argc, argv, gomoku::bench::measure);
}
