#include <fstream>
#include <string>

#include "gomoku/cli/command_line.hpp"

#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

std::string password_in(const std::string& line) {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "relay.conf";
    std::ofstream(file) << "# A comment.\n\n" << line << '\n';
    cli::po::options_description options;
    options.add_options()("host-password", cli::po::value<std::string>(), "");
    cli::po::variables_map values;
    cli::read_config_file(file, options, values);
    return values["host-password"].as<std::string>();
}

TEST_CASE("in a file of settings, # begins a comment unless it is within quotes", "[cli]") {
    CHECK(password_in("host-password = one two # three") == "one two");
    CHECK(password_in("--HOST_PASSWORD=one#two") == "one");
    CHECK(password_in("host-password # = one").empty());
    CHECK(password_in("host-password = \"#one # two\"") == "#one # two");
    CHECK(password_in("host-password = \"one\"two\" # \"three\"") == "one\"two");
    CHECK_THROWS_AS(password_in("host = one"), cli::UsageError);
    CHECK_THROWS_AS(password_in("= one"), cli::UsageError);
}

}  // namespace
}  // namespace gomoku::test
