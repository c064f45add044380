#include "text_lobby.hpp"

#include "gomoku/client/lobby_browser.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/i18n/translate.hpp"

#include "typed_command.hpp"

namespace gomoku::client::terminal {
namespace {

RoomList fetch_page(Network& network, const Address& address, int page) {
    LobbyBrowser browser(network, address);
    browser.show_page(page);
    for (;;) {
        browser.poll(std::chrono::steady_clock::now());
        if (browser.list()) return *browser.list();
        if (browser.problem()) throw std::runtime_error(explain(*browser.problem()));
        network.wait(-1, Millis{250});
    }
}

void show(const RoomList& list) {
    if (list.rooms.empty()) Console::print(tr("No public rooms right now."));
    for (const RoomSummary& room : list.rooms) {
        Console::print(fmt::format("{:<8} {}  {}  {}", room.room, occupancy(room),
                                   summary(room.settings), player_names(room)));
    }
    Console::print(tr("Page {} of {}", list.page + 1, list.pages));
}

/// Returns whether the verb names a way in.
bool choose_way_in(const std::string& verb, const std::string& code, Launch& launch) {
    if (verb == "join" || verb == "watch") {
        launch.plan.intent = verb == "join" ? Intent::join : Intent::watch;
        launch.plan.room = code;
        return true;
    }
    if (verb != "tournament" && verb != "card") return false;
    (verb == "card" ? launch.card : launch.tournament) = code;
    return true;
}

}  // namespace

std::optional<Launch> browse_lobby(Network& network, Console& console, Launch launch) {
    const std::string help = tr(
        "Type join CODE, watch CODE, tournament CODE, card CODE, next, previous, refresh or quit.");
    const Plan& plan = launch.plan;
    RoomList list = fetch_page(network, plan.address, 0);
    show(list);
    Console::print(help);
    while (const auto line = console.await_line(network)) {
        const auto [verb, code] = split_verb(*line);
        if (verb == "quit") break;
        if (!code.empty() && choose_way_in(verb, code, launch)) return launch;
        if (verb == "next" || verb == "previous" || verb == "refresh") {
            const int step = verb == "next" ? 1 : verb == "previous" ? -1 : 0;
            list = fetch_page(network, plan.address, list.page + step);
            show(list);
        } else {
            Console::print(help);
        }
    }
    return std::nullopt;
}

}  // namespace gomoku::client::terminal
