#include "gomoku/client/ticket.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <sstream>

#include <unistd.h>

#include "gomoku/protocol/schema.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<client::Address> = std::tuple{
    json::required("host", &client::Address::host), json::required("port", &client::Address::port),
    json::omissible("tls", &client::Address::tls)};

template <>
inline constexpr auto json::schema<client::Machine> =
    std::tuple{json::required("engine", &client::Machine::engine),
               json::omissible("level", &client::Machine::level),
               json::omissible("move_ms", &client::Machine::move_time)};

template <>
inline constexpr auto json::schema<client::Plan> =
    std::tuple{json::required("intent", &client::Plan::intent),
               json::required("address", &client::Plan::address),
               json::required("name", &client::Plan::name),
               json::required("room", &client::Plan::room),
               json::required("settings", &client::Plan::settings),
               json::omissible("machine", &client::Plan::machine)};

template <>
inline constexpr auto json::schema<client::Ticket::Contents> =
    std::tuple{json::inlined(&client::Ticket::Contents::plan),
               json::required("tokens", &client::Ticket::Contents::tokens)};

namespace client {
namespace {

namespace fs = std::filesystem;

constexpr const char* ticket_file = "ticket.json";
constexpr const char* lock_file = "ticket.lock";
/// No relay elsewhere is likely to hold a seat for longer.
constexpr std::chrono::days life_of_a_remote_seat{2};

std::optional<Ticket::Contents> read_contents(const fs::path& folder) {
    std::ostringstream text;
    text << std::ifstream(folder / ticket_file, std::ios::binary).rdbuf();
    try {
        auto contents = json::from_text<Ticket::Contents>(text.str());
        if (!contents.tokens.empty() && !check(contents.plan.settings)) return contents;
        return std::nullopt;
    } catch (const JsonError&) {
        return std::nullopt;
    }
}

bool leads_to(const Plan& wanted, const Plan& held) {
    const bool same_way_in = wanted.room.empty()
                                 ? wanted.intent == held.intent && wanted.settings == held.settings
                                 : wanted.intent != Intent::watch && wanted.room == held.room;
    return !held.needs_own_relay() && !wanted.needs_own_relay() && wanted.address == held.address &&
           wanted.name == held.name && same_way_in;
}

}  // namespace

std::optional<Ticket> Ticket::claim_latest(const fs::path& games, const Plan* plan) {
    std::vector<std::pair<fs::file_time_type, fs::path>> folders;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(games, error)) {
        const auto saved = fs::last_write_time(entry.path() / ticket_file, error);
        if (!error) folders.emplace_back(saved, entry.path());
    }
    std::ranges::sort(folders, std::greater());

    for (const auto& [saved, folder] : folders) {
        // Read before it is locked: even a moment's lock could hide it from its owner.
        const auto contents = read_contents(folder);
        if (!contents) continue;
        // By the folder's time, which saving moves and `put_behind_others` does not.
        const auto last_used = fs::last_write_time(folder, error);
        const bool expired = !error && !contents->plan.needs_own_relay() &&
                             last_used < fs::file_time_type::clock::now() - life_of_a_remote_seat;
        auto ticket =
            expired || !plan || leads_to(*plan, contents->plan) ? claim(folder) : std::nullopt;
        if (ticket && !expired) return ticket;
        if (ticket) std::move(*ticket).destroy();
    }
    return std::nullopt;
}

std::optional<Ticket> Ticket::claim(const fs::path& folder) {
    try {
        auto contents = read_contents(folder);
        auto lock = contents ? FileLock::take(folder / lock_file) : std::nullopt;
        if (!lock) return std::nullopt;
        Ticket ticket(folder, std::move(*lock));
        ticket.contents_ = std::move(*contents);
        return ticket;
    } catch (const StorageError&) {
        return std::nullopt;
    }
}

Ticket Ticket::issue(const fs::path& games) {
    const auto moment = std::chrono::system_clock::now().time_since_epoch().count();
    const fs::path folder = games / (std::to_string(moment) + "-" + std::to_string(getpid()));
    return {folder, FileLock::take(folder / lock_file).value()};
}

void Ticket::save(Contents contents) {
    contents_ = std::move(contents);
    replace_file(folder_ / ticket_file, json::text_of(contents_) + '\n');
}

void Ticket::put_behind_others() const {
    std::error_code error;
    const auto saved = fs::last_write_time(folder_ / ticket_file, error);
    if (!error) fs::last_write_time(folder_ / ticket_file, saved - std::chrono::days(1), error);
}

void Ticket::destroy() && {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

}  // namespace client
}  // namespace gomoku
