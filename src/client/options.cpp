#include "options.hpp"

#include <boost/program_options/parsers.hpp>

#include "gomoku/cli/addresses.hpp"
#include "gomoku/cli/language.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "room_flags.hpp"

namespace gomoku::client {
namespace {

namespace po = cli::po;

template <class T = std::string>
auto* takes(const char* placeholder) {
    return po::value<T>()->value_name(placeholder);
}

po::options_description describe_options() {
    po::options_description options(tr("Options"), 160);
    const auto flag = [&](const char* name, const std::string& help) {
        options.add_options()(name, help.c_str());
    };
    const auto value = [&](const char* name, auto* semantic, const std::string& help) {
        options.add_options()(name, semantic, help.c_str());
    };
    value("host", takes("HOST"), tr("the relay to play on"));
    value("port", takes<int>("N"), tr("its port, or the port to host on (31500)"));
    flag("tls", tr("encrypt the connection, and verify the relay's certificate (port 31501)"));
    value("room", takes("CODE"), tr("join this room, opening it if need be"));
    value("tournament", takes("CODE"),
          tr("follow a tournament, by its code or link; with --name or --card, enter it"));
    value("card", takes("CODE"), tr("use your club card, by its code or link"));
    value("name", takes("NAME"), tr("your name"));
    flag("create", tr("open a new room rather than be paired"));
    flag("watch", tr("watch the room"));
    flag("lobby", tr("list the relay's public rooms"));
    flag("local", tr("play at this screen, with no server"));
    flag("serve", tr("host a room for your network"));
    value("bind", takes("ADDRESS"), tr("host on this address only"));
    value("public-url", takes("URL"),
          tr("where invitations lead when you host, if not to this computer's address"));
    flag("no-web", tr("serve no web page when you host"));
    value("engine", takes("PATH"), tr("play a Gomocup engine, with no server"));
    flag("continue", tr("go back to the latest unfinished game"));
    flag("resume", tr("go back to your seat in the room, and never take another"));
    value("file", takes("FILE"), tr("open a game record in the window, or a game's link"));
    value("encoding", takes("NAME"), tr("its encoding, such as gbk, if names come out wrong"));

    flag("my-games", tr("list your unfinished and finished games"));
    value("rename", takes("NAME"), tr("change your name on the relays that know you"));
    flag("device-link", tr("show the secret link that makes another device you"));
    value("adopt", takes("LINK"), tr("become the player of such a link"));
    flag("sign-out", tr("delete your key for the relay from this computer"));
    flag("forget-me", tr("ask the relay to forget you"));

    add_room_flags(options, tr("their level, 1 to 8; alone, it plays one computer"));

    flag("terminal", tr("play in text, with no window"));
    flag("auto-terminal", tr("play in text if there is no display"));
    value("lang", takes("LANGUAGE"), tr("en or zh_CN; by default, the locale's"));
    value("background", takes<std::vector<std::string>>("FILE"),
          tr("add a picture to the backgrounds"));
    value("scale", takes<float>("FACTOR"), tr("enlarge the window's contents, 0.5 to 4"));
    return options;
}

/// Comes before the other options, whose help and errors it translates.
Language chosen_language(const cli::Arguments& arguments, Language fallback) {
    for (auto next = arguments.begin(); next != arguments.end(); ++next) {
        const bool apart = *next == "--lang" && next + 1 != arguments.end();
        if (!apart && !next->starts_with("--lang=")) continue;
        return cli::language(apart ? next[1] : next->substr(next->find('=') + 1));
    }
    return fallback;
}

void reject_contradictions(const po::variables_map& values) {
    std::string way_in;
    for (const std::string flag :
         {"create", "watch", "lobby", "resume", "local", "serve", "engine", "continue", "file"}) {
        if (!values.contains(flag)) continue;
        const bool needs_host =
            flag == "create" || flag == "watch" || flag == "lobby" || flag == "resume";
        if (needs_host && !values.contains("host")) {
            throw cli::UsageError(tr("--{} needs --{}", flag, "host"));
        }
        if (!needs_host && values.contains("host")) way_in = "host";
        if (!way_in.empty() && !(way_in == "local" && flag == "engine"))
            throw cli::UsageError(tr("--{} and --{} do not go together", way_in, flag));
        way_in = flag;
    }
}

void reject_missing_flags(const po::variables_map& values) {
    for (const auto& [flag, needed] :
         {std::pair{"tls", "host"}, {"days", "host"}, {"watch", "room"}, {"resume", "room"}}) {
        if (values.contains(flag) && !values.contains(needed))
            throw cli::UsageError(tr("--{} needs --{}", flag, needed));
    }
}

/// A link to a game, a tournament, a card or a player says what to do, wherever it is given.
void follow_link(const Destination& link, Launch& launch) {
    launch.plan.address = link.address;
    launch.preferences.host = to_string(link.address);
    launch.game = link.game;
    launch.key = link.key;
    launch.tournament = link.tournament;
    launch.card = link.card;
    if (!link.key.empty()) launch.player_command = PlayerCommand::adopt;
}

void read_file_argument(const std::string& typed, Launch& launch) {
    if (typed.find("://") == std::string::npos) {
        launch.record = typed;
        return;
    }
    const auto link = parse_destination(typed);
    if (!link || (link->game + link->key + link->tournament + link->card).empty())
        throw cli::UsageError(
            tr("That link names no game. To enter a room, put --host before it."));
    follow_link(*link, launch);
}

void read_player_command(const po::variables_map& values, Launch& launch) {
    using enum PlayerCommand;
    std::string given = launch.player_command ? "adopt" : "";
    for (const auto& [flag, command] : {std::pair{"my-games", my_games},
                                        {"device-link", device_link},
                                        {"adopt", adopt},
                                        {"rename", rename},
                                        {"sign-out", sign_out},
                                        {"forget-me", forget}}) {
        if (!values.contains(flag)) continue;
        if (!given.empty())
            throw cli::UsageError(tr("--{} and --{} do not go together", given, flag));
        given = flag;
        launch.player_command = command;
    }
    if (!values.contains("adopt")) return;
    const auto link = parse_destination(values["adopt"].as<std::string>());
    if (!link || link->key.empty()) throw cli::UsageError(tr("That is not a whole device link."));
    follow_link(*link, launch);
}

/// The flag's code. If it is a link, that names the relay too.
std::string read_club_code(const po::variables_map& values, const std::string& flag,
                           Launch& launch) {
    for (const char* other :
         {"room", "create", "watch", "lobby", "local", "serve", "engine", "continue"}) {
        if (values.contains(other))
            throw cli::UsageError(tr("--{} and --{} do not go together", flag, other));
    }
    std::string code = values[flag].as<std::string>();
    if (const auto link =
            code.find("://") == std::string::npos ? std::nullopt : parse_destination(code)) {
        launch.plan.address = link->address;
        launch.preferences.host = to_string(link->address);
        code = flag == "card" ? link->card : link->tournament;
    }
    const auto canonical = canonical_club_code(code);
    if (!canonical) throw cli::UsageError(explain(refusal::bad_club_code()));
    return *canonical;
}

void read_tournament(const po::variables_map& values, Launch& launch) {
    if (values.contains("card")) launch.card = read_club_code(values, "card", launch);
    if (values.contains("tournament"))
        launch.tournament = read_club_code(values, "tournament", launch);
    if (launch.tournament.empty() && launch.card.empty()) return;
    if (launch.plan.address.host.empty()) {
        throw cli::UsageError(
            tr("--{} needs --{}", launch.tournament.empty() ? "card" : "tournament", "host"));
    }
    launch.enters = !launch.tournament.empty() && (values.contains("name") || !launch.card.empty());
}

Intent read_intent(const po::variables_map& values, bool has_settings, bool names_room) {
    if (values.contains("serve")) return Intent::host;
    if (!values.contains("host")) return Intent::share_screen;
    if (values.contains("watch")) return Intent::watch;
    // Pairing has fixed settings, so choosing any means a room of one's own.
    const bool create = values.contains("create") || (has_settings && !names_room);
    return create ? Intent::create : Intent::play;
}

void read_addresses(const po::variables_map& values, Launch& launch) {
    const Address address{.port = cli::port(values), .tls = values.contains("tls")};
    launch.page = values.contains("no-web") ? "" : cli::page(values);
    if (values.contains("bind")) launch.hosting.host = values["bind"].as<std::string>();
    if (!values.contains("host")) {
        launch.hosting.port = address.port;
        launch.plan.address = launch.hosting;
        return;
    }
    const auto& host = values["host"].as<std::string>();
    const auto parsed = parse_destination(host, address);
    if (!parsed)
        throw cli::UsageError(tr("'{}' is not a host name or address.", without_fragment(host)));
    if (parsed->key.empty() && host.find("#key=") != std::string::npos)
        throw cli::UsageError(tr("That is not a whole device link."));
    follow_link(*parsed, launch);
    if (parsed->room.empty() || values.contains("room")) return;
    launch.plan.room = launch.preferences.room = parsed->room;
    if (parsed->watch) launch.plan.intent = Intent::watch;
}

EngineSpec read_engine(const std::string& path, const Settings& settings) {
    if (settings.seats != 2 || settings.computers != 0) {
        throw cli::UsageError(tr("A Gomocup engine plays only games for two."));
    }
    // Absolute, since the game may be continued from another folder.
    return {std::filesystem::absolute(path).string()};
}

std::filesystem::path latest_unfinished_game() {
    const auto saved = SavedSession::claim_latest(unfinished_games_folder());
    if (!saved) throw std::runtime_error(tr("There is no unfinished game."));
    return saved->folder();
}

void read_plan(const po::variables_map& values, Launch& launch) {
    reject_contradictions(values);
    reject_missing_flags(values);
    const auto text = [&](const char* name) { return values[name].as<std::string>(); };
    Preferences& preferences = launch.preferences;
    Plan& plan = launch.plan;

    const auto settings = read_room_flags(values);
    const int remembered_level = preferences.settings.level;
    if (settings) plan.settings = preferences.settings = *settings;
    if (!values.contains("level")) preferences.settings.level = remembered_level;

    if (values.contains("name")) preferences.name = printable(text("name"));
    if (values.contains("rename")) preferences.name = printable(text("rename"));
    if (count_characters(preferences.name) > max_name_length) {
        throw cli::UsageError(explain(refusal::long_name()));
    }
    plan.name = preferences.name;
    if (values.contains("room")) {
        const auto code = canonical_room_code(text("room"));
        if (!code) throw cli::UsageError(explain(refusal::bad_code()));
        plan.room = preferences.room = *code;
    }

    read_addresses(values, launch);
    // A link may have named the room, and said to watch it.
    if (plan.intent != Intent::watch)
        plan.intent = read_intent(values, settings.has_value(), !plan.room.empty());
    if (values.contains("engine")) plan.machine = read_engine(text("engine"), plan.settings);
    if (values.contains("continue")) plan.continues = latest_unfinished_game();
    if (values.contains("file")) read_file_argument(text("file"), launch);
    plan.resume_only = values.contains("resume");
    if (values.contains("encoding")) launch.encoding = text("encoding");
    launch.lobby = values.contains("lobby");
    launch.straight_in = values.contains("host") || values.contains("local") ||
                         values.contains("serve") || settings || plan.machine ||
                         !plan.continues.empty();
}

void read_looks(const po::variables_map& values, Launch& launch) {
    if (values.contains("scale")) {
        launch.scale = values["scale"].as<float>();
        if (!(*launch.scale >= 0.5F && *launch.scale <= 4)) {
            throw cli::UsageError(tr("--scale must be from 0.5 to 4"));
        }
    }
    if (!values.contains("background")) return;
    for (const std::string& file : values["background"].as<std::vector<std::string>>()) {
        if (!std::filesystem::is_regular_file(file)) {
            throw cli::UsageError(tr("There is no picture at {}.", file));
        }
        launch.backgrounds.emplace_back(file);
    }
}

}  // namespace

std::optional<Options> read_options(const cli::Arguments& arguments, Preferences remembered) {
    set_language(chosen_language(arguments, remembered.language.value_or(system_language())));
    po::options_description description = describe_options();
    const cli::Help help{
        tr("Usage: gomoku-client [options] [FILE]\nPlays five-in-a-row, in a window or a "
           "terminal."),
        tr("Examples:") +
            "\n  gomoku-client --host example.org --room LUNCH --name Ann"
            "\n  gomoku-client --host example.org --tournament K7XWDA3M --name Ann"
            "\n  gomoku-client --level 5 --opener other"
            "\n  gomoku-client game.sgf"
            "\n  gomoku-client --serve --seats 3 --computers 1"
            "\n  gomoku-client --terminal --opening taraguchi10 --clock 5+3"};
    po::variables_map values;
    if (!cli::parse(arguments, description, help, values,
                    po::positional_options_description().add("file", 1)))
        return std::nullopt;

    Options options{
        {std::move(remembered)}, values.contains("terminal"), values.contains("auto-terminal")};
    read_plan(values, options.launch);
    read_tournament(values, options.launch);
    read_player_command(values, options.launch);
    read_looks(values, options.launch);
    if (options.launch.player_command.value_or(PlayerCommand::adopt) != PlayerCommand::adopt)
        options.terminal = true;
    if (const auto& record = options.launch.record; !record.empty()) {
        if (!std::filesystem::is_regular_file(record))
            throw cli::UsageError(tr("There is no file {}.", record.string()));
        if (options.terminal)
            throw cli::UsageError(tr("To review a game in text, use: gomoku analyse FILE"));
    }
    return options;
}

}  // namespace gomoku::client
