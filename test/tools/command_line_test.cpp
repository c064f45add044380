#include <algorithm>

#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("every program has help with examples, a version, and one line for a wrong flag",
          "[tools][installed]") {
    std::vector<Words> commands{
        {program("relay")}, {program("pbrain-gomoku")}, {program("gomoku")}};
    for (const char* name :
         {"analyse", "backup", "bot", "check", "clubs", "convert", "games", "judge", "solve"})
        commands.push_back({program("gomoku"), name});
    if (std::filesystem::exists(program("gomoku-client")))
        commands.push_back({program("gomoku-client")});
    for (const Words& command : commands) {
        const auto with = [&](const char* flag) {
            Words words = command;
            words.emplace_back(flag);
            return run(words);
        };
        CAPTURE(command);
        const Finished help = with("--help");
        CHECK((help.status == 0 && help.out.starts_with("Usage: ") &&
               contains(help.out, "\nExamples:\n")));
        const Finished version = with("--version");
        CHECK((version.status == 0 && version.out.starts_with("Gomoku ")));
        const Finished wrong = with("--no-such-flag");
        CHECK((wrong.status == 2 && wrong.out.empty() && contains(wrong.err, "--no-such-flag")));
        CHECK(std::ranges::count(wrong.err, '\n') == 1);
    }
}

}  // namespace
}  // namespace gomoku::test
