#include "gomoku/client/saved_session.hpp"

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
inline constexpr auto json::schema<client::EngineSpec> =
    std::tuple{json::required("engine", &client::EngineSpec::engine),
               json::omissible("level", &client::EngineSpec::level),
               json::omissible("move_ms", &client::EngineSpec::move_time)};

template <>
inline constexpr auto json::schema<client::Plan> =
    std::tuple{json::required("intent", &client::Plan::intent),
               json::required("address", &client::Plan::address),
               json::required("name", &client::Plan::name),
               json::required("room", &client::Plan::room),
               json::required("settings", &client::Plan::settings),
               json::omissible("machine", &client::Plan::machine)};

template <>
inline constexpr auto json::schema<client::SavedSession::Contents> =
    std::tuple{json::inlined(&client::SavedSession::Contents::plan),
               json::required("tokens", &client::SavedSession::Contents::tokens)};

namespace client {
namespace {

namespace fs = std::filesystem;

constexpr const char* session_file = "ticket.json";
constexpr const char* lock_file = "ticket.lock";
/// No relay elsewhere is likely to hold a seat for longer.
constexpr std::chrono::days remote_seat_lifetime{2};

std::optional<SavedSession::Contents> read_contents(const fs::path& folder) {
    std::ostringstream text;
    text << std::ifstream(folder / session_file, std::ios::binary).rdbuf();
    try {
        auto contents = json::from_text<SavedSession::Contents>(text.str());
        if (!contents.tokens.empty() && !check(contents.plan.settings)) return contents;
        return std::nullopt;
    } catch (const JsonError&) {
        return std::nullopt;
    }
}

bool matches(const Plan& wanted, const Plan& held) {
    const bool same_way_in = wanted.room.empty()
                                 ? wanted.intent == held.intent && wanted.settings == held.settings
                                 : wanted.intent != Intent::watch && wanted.room == held.room;
    return !held.needs_own_relay() && !wanted.needs_own_relay() && wanted.address == held.address &&
           wanted.name == held.name && same_way_in;
}

}  // namespace

std::optional<SavedSession> SavedSession::claim_latest(const fs::path& games, const Plan* plan) {
    std::vector<std::pair<fs::file_time_type, fs::path>> folders;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(games, error)) {
        const auto saved = fs::last_write_time(entry.path() / session_file, error);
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
                             last_used < fs::file_time_type::clock::now() - remote_seat_lifetime;
        auto session =
            expired || !plan || matches(*plan, contents->plan) ? claim(folder) : std::nullopt;
        if (session && !expired) return session;
        if (session) std::move(*session).destroy();
    }
    return std::nullopt;
}

std::optional<SavedSession> SavedSession::claim(const fs::path& folder) {
    try {
        auto contents = read_contents(folder);
        auto lock = contents ? FileLock::take(folder / lock_file) : std::nullopt;
        if (!lock) return std::nullopt;
        SavedSession session(folder, std::move(*lock));
        session.contents_ = std::move(*contents);
        return session;
    } catch (const StorageError&) {
        return std::nullopt;
    }
}

SavedSession SavedSession::issue(const fs::path& games) {
    const auto moment = std::chrono::system_clock::now().time_since_epoch().count();
    const fs::path folder = games / (std::to_string(moment) + "-" + std::to_string(getpid()));
    return {folder, FileLock::take(folder / lock_file).value()};
}

void SavedSession::save(Contents contents) {
    contents_ = std::move(contents);
    replace_file(folder_ / session_file, json::text_of(contents_) + '\n');
}

void SavedSession::put_behind_others() const {
    std::error_code error;
    const auto saved = fs::last_write_time(folder_ / session_file, error);
    if (!error) fs::last_write_time(folder_ / session_file, saved - std::chrono::days(1), error);
}

void SavedSession::destroy() && {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

}  // namespace client
}  // namespace gomoku
