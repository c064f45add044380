#include "room_flags.hpp"

#include <charconv>
#include <cmath>
#include <string_view>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"

namespace gomoku::client {
namespace {

std::optional<Millis> parse_duration(std::string_view text, double unit_ms) {
    double amount = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), amount);
    if (error != std::errc{} || end != text.data() + text.size() || !(std::abs(amount) < 1e6)) {
        return std::nullopt;
    }
    return Millis{std::llround(amount * unit_ms)};
}

std::optional<TimeControl> parse_clock(const std::string& typed) {
    const std::string text = as_typed(typed);
    if (text == "none") return std::nullopt;
    const std::size_t plus = text.find('+');
    const auto initial = parse_duration(text.substr(0, plus), 60'000);
    const auto increment =
        plus == std::string::npos ? Millis{0} : parse_duration(text.substr(plus + 1), 1000);
    if (!initial || !increment) {
        throw cli::UsageError(
            tr("--clock takes minutes and seconds, such as 5+3, not '{}'", typed));
    }
    return TimeControl{*initial, *increment};
}

}  // namespace

void add_room_flags(cli::po::options_description& options, const std::string& level_help) {
    const auto text = [](const char* name) {
        return cli::po::value<std::string>()->value_name(name);
    };
    const auto number = [] { return cli::po::value<int>()->value_name("N"); };
    const auto flag = [&](const char* name, const std::string& help) {
        options.add_options()(name, help.c_str());
    };
    const auto value = [&](const char* name, auto* semantic, const std::string& help) {
        options.add_options()(name, semantic, help.c_str());
    };
    value("rule", text("RULE"), tr("freestyle, standard, renju or caro"));
    value("size", number(), tr("the board size, 5 to 22"));
    value("opening", text("OPENING"),
          tr("for gomoku: swap2, swap, swap_first, pro or long_pro; for renju: taraguchi10, "
             "soosyrv8, yamaguchi or rif"));
    value("opener", text("WHO"), tr("who moves first: creator (you), other or random"));
    value("seats", number(), tr("2 or 3 players"));
    value("computers", number(), tr("how many of the seats computers take"));
    value("level", number(), level_help);
    value("clock", text("MIN+SEC"), tr("minutes each, and seconds added a move: 5+3"));
    value("days", number(), tr("days for each move, 1 to 14, in place of a clock"));
    flag("public", tr("list the room in the lobby"));
    flag("no-chat", tr("turn the room's chat off"));
}

std::optional<Settings> read_room_flags(const cli::po::variables_map& values) {
    Settings settings;
    bool any = false;
    const auto given = [&](const char* name) {
        any = any || values.contains(name);
        return values.contains(name);
    };
    if (given("rule")) settings.rule = cli::named<Rule>(values, "rule");
    if (given("size")) settings.size = values["size"].as<int>();
    if (given("opening")) settings.opening = cli::named<Opening>(values, "opening");
    if (!values.contains("rule") && is_for_renju(settings.opening)) settings.rule = Rule::renju;
    if (given("opener")) settings.opener = cli::named<Opener>(values, "opener");
    if (given("seats")) settings.seats = values["seats"].as<int>();
    if (given("level")) settings.level = values["level"].as<int>();
    if (given("level")) settings.computers = 1;
    if (given("computers")) settings.computers = values["computers"].as<int>();
    if (given("clock")) settings.clock = parse_clock(values["clock"].as<std::string>());
    if (given("days")) settings.days = values["days"].as<int>();
    settings.listed = given("public");
    settings.chat = !given("no-chat");
    if (const auto refused = check(settings)) throw cli::UsageError(explain(*refused));
    return any ? std::optional(settings) : std::nullopt;
}

}  // namespace gomoku::client
