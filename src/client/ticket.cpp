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

}  // namespace

std::vector<Ticket> Ticket::idle_in(const fs::path& games) {
    std::vector<std::pair<fs::file_time_type, fs::path>> folders;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(games, error)) {
        const auto saved = fs::last_write_time(entry.path() / ticket_file, error);
        if (!error) folders.emplace_back(saved, entry.path());
    }
    std::ranges::sort(folders, std::greater());

    std::vector<Ticket> tickets;
    for (const auto& [saved, folder] : folders) {
        auto ticket = claim(folder);
        if (!ticket) continue;
        if (!ticket->contents_.plan.needs_own_relay() &&
            fs::file_time_type::clock::now() - saved > life_of_a_remote_seat) {
            std::move(*ticket).destroy();
        } else {
            tickets.push_back(std::move(*ticket));
        }
    }
    return tickets;
}

std::optional<Ticket> Ticket::claim(const fs::path& folder) {
    try {
        const std::ifstream input(folder / ticket_file, std::ios::binary);
        auto lock = input ? FileLock::take(folder / lock_file) : std::nullopt;
        if (!lock) return std::nullopt;
        std::ostringstream text;
        text << input.rdbuf();
        Ticket ticket(folder, std::move(*lock));
        ticket.contents_ = json::from_text<Contents>(text.str());
        if (ticket.contents_.tokens.empty() || check(ticket.contents_.plan.settings))
            return std::nullopt;
        return ticket;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

Ticket Ticket::issue(const fs::path& games) {
    const auto moment = std::chrono::system_clock::now().time_since_epoch().count();
    const fs::path folder = games / (std::to_string(moment) + "-" + std::to_string(getpid()));
    return {folder, FileLock::take(folder / lock_file).value()};
}

bool Ticket::is_for(const Plan& plan) const {
    const Plan& ours = contents_.plan;
    const bool same_way_in = plan.room.empty()
                                 ? plan.intent == ours.intent && plan.settings == ours.settings
                                 : plan.intent != Intent::watch && plan.room == ours.room;
    return !ours.needs_own_relay() && !plan.needs_own_relay() && plan.address == ours.address &&
           plan.name == ours.name && same_way_in;
}

void Ticket::save(Contents contents) {
    contents_ = std::move(contents);
    replace_file(folder_ / ticket_file, json::text_of(contents_) + '\n');
}

void Ticket::destroy() && {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

}  // namespace client
}  // namespace gomoku
