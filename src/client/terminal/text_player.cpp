#include "text_player.hpp"

#include "gomoku/client/paths.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_lists.hpp"

#include "room_text.hpp"
#include "text_games.hpp"
#include "typed_command.hpp"

namespace gomoku::client::terminal {
namespace {

class PlayerCommands {
public:
    PlayerCommands(Network& network, Console& console, Address address)
        : network_(network), console_(console), address_(std::move(address)) {}

    int show_device_link() const {
        const std::string link = only_player().device_link();
        Console::print_error(device_link_warning());
        if (console_.coloured()) Console::print(qr_text(QrCode(link)));
        Console::print(link);
        return 0;
    }

    int adopt(const std::string& key) {
        const auto former = keys_.find(address_);
        if (former && former->used && former->key != key &&
            ask_relay(network_, address_, command::Mine{former->key}).may_have_games() &&
            !confirm(adopt_question(address_)))
            return 1;
        keys_.adopt(address_, key, unfinished_games_folder());
        const RelayQuery query = ask_relay(network_, address_, command::Mine{key});
        for (const answer::Mine& mine : query.answers<answer::Mine>()) {
            if (!mine.name.empty()) remember_name(mine.name);
        }
        Console::print(tr("This computer is now that player at {}.", to_string(address_)));
        return 0;
    }

    int rename(const std::string& name) {
        if (name.empty()) throw std::runtime_error(tr("Give a name."));
        remember_name(name);
        int status = 0;
        for (const PlayerKey& player : players()) {
            const RelayQuery query =
                ask_relay(network_, player.address, command::Rename{player.key, name});
            if (!query.problem()) continue;
            Console::print_error(explain(*query.problem()));
            status = 1;
        }
        if (status == 0) Console::print(tr("You are now called {}.", name));
        return status;
    }

    int sign_out() {
        const Address address = only_player().address;
        if (!confirm(sign_out_question(address))) return 1;
        keys_.sign_out(address, unfinished_games_folder());
        Console::print(tr("You are signed out of {}.", to_string(address)));
        return 0;
    }

    int forget() {
        const PlayerKey player = only_player();
        if (!confirm(forget_question(player.address))) return 1;
        const RelayQuery query = ask_relay(network_, player.address, command::Forget{player.key});
        if (query.problem()) throw std::runtime_error(explain(*query.problem()));
        keys_.sign_out(player.address, unfinished_games_folder());
        Console::print(tr("{} has forgotten you.", to_string(player.address)));
        return 0;
    }

private:
    std::vector<PlayerKey> players() const {
        if (address_.host.empty()) return keys_.all();
        const auto player = keys_.find(address_);
        return player ? std::vector{*player} : std::vector<PlayerKey>();
    }

    PlayerKey only_player() const {
        const std::vector<PlayerKey> known = players();
        if (known.size() == 1) return known.front();
        if (known.empty())
            throw std::runtime_error(
                tr("You are not a player on a relay yet. Play a game online first."));
        std::vector<std::string> hosts;
        hosts.reserve(known.size());
        for (const PlayerKey& player : known) hosts.push_back(to_string(player.address));
        throw std::runtime_error(tr("Say which relay with --host: {}", dotted(hosts)));
    }

    bool confirm(const std::string& question) {
        Console::print(question + "  " + tr("Type yes or no."));
        return split_verb(console_.await_line(network_).value_or("")).verb == "yes";
    }

    Network& network_;
    Console& console_;
    Address address_;
    PlayerKeys keys_{player_keys_folder()};
};

}  // namespace

void remember_name(const std::string& name) {
    Preferences preferences = load_preferences(preferences_file()).preferences;
    preferences.name = name;
    save_preferences(preferences, preferences_file());
}

int run_player_command(Network& network, Console& console, const Launch& launch) {
    PlayerCommands commands(network, console, launch.plan.address);
    switch (launch.player_command.value()) {
        case PlayerCommand::device_link: return commands.show_device_link();
        case PlayerCommand::adopt: return commands.adopt(launch.key);
        case PlayerCommand::rename: return commands.rename(launch.preferences.name);
        case PlayerCommand::sign_out: return commands.sign_out();
        case PlayerCommand::forget: return commands.forget();
        case PlayerCommand::my_games: break;
    }
    return print_my_games(network, console);
}

}  // namespace gomoku::client::terminal
