#include "gomoku/client/saved_session.hpp"

#include <algorithm>
#include <functional>

#include <unistd.h>

#include "stored_json.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<client::GamePreview> =
    fields(json::required("settings", &client::GamePreview::settings),
           json::required("status", &client::GamePreview::status),
           json::omissible("opponents", &client::GamePreview::opponents),
           json::omissible("board", &client::GamePreview::board),
           json::omissible("my_turn", &client::GamePreview::my_turn));

template <>
inline constexpr auto json::schema<client::EngineSpec> =
    fields(json::required("engine", &client::EngineSpec::engine),
           json::omissible("level", &client::EngineSpec::level),
           json::omissible("move_ms", &client::EngineSpec::move_time));

template <>
inline constexpr auto json::schema<client::Plan> =
    fields(json::required("intent", &client::Plan::intent),
           json::required("address", &client::Plan::address),
           json::required("name", &client::Plan::name), json::required("room", &client::Plan::room),
           json::required("settings", &client::Plan::settings),
           json::omissible("machine", &client::Plan::machine));

template <>
inline constexpr auto json::schema<client::SavedSession::Contents> =
    fields(json::inlined(&client::SavedSession::Contents::plan),
           json::required("tokens", &client::SavedSession::Contents::tokens),
           json::omissible("game", &client::SavedSession::Contents::game),
           json::omissible("seat", &client::SavedSession::Contents::seat),
           json::omissible("preview", &client::SavedSession::Contents::preview),
           json::omissible("second_player", &client::SavedSession::Contents::second_player),
           json::omissible("set_aside", &client::SavedSession::Contents::set_aside),
           json::omissible("muted", &client::SavedSession::Contents::muted));

namespace client {
namespace {

namespace fs = std::filesystem;

constexpr const char* session_file = "ticket.json";
constexpr const char* lock_file = "ticket.lock";
/// No relay elsewhere is likely to hold a seat for longer.
constexpr std::chrono::days remote_seat_lifetime{2};
/// Long enough for two others to take their time, and for us to take ours.
constexpr std::chrono::days seat_lifetime_over_days{3 * max_days + 2};

std::optional<SavedSession::Contents> read_contents(const fs::path& folder) {
    auto contents = read_json_file<SavedSession::Contents>(folder / session_file);
    if (!contents || contents->tokens.empty() || check(contents->plan.settings))
        return std::nullopt;
    return contents;
}

bool matches(const Plan& wanted, const SavedSession::Contents& saved) {
    const Plan& held = saved.plan;
    if (held.needs_own_relay() || wanted.needs_own_relay() || wanted.address != held.address)
        return false;
    if (wanted.resume_only) return wanted.room == held.room && !saved.second_player;
    if (wanted.name != held.name) return false;
    if (!wanted.room.empty()) return wanted.intent != Intent::watch && wanted.room == held.room;
    return wanted.intent == held.intent && wanted.settings == held.settings && !saved.set_aside;
}

/// By the folder's time, which saving moves and `put_behind_others` does not.
bool has_expired(const fs::path& folder, const SavedSession::Contents& saved) {
    std::error_code error;
    const auto last_used = fs::last_write_time(folder, error);
    const bool over_days = saved.preview && saved.preview->settings.days;
    return !error && !saved.plan.needs_own_relay() &&
           last_used < fs::file_time_type::clock::now() -
                           (over_days ? seat_lifetime_over_days : remote_seat_lifetime);
}

/// Up to `most` of those that the plan matches, the latest first. Expired ones are deleted.
std::vector<SavedSession> claim_matching(const fs::path& games, const Plan* plan,
                                         std::size_t most) {
    std::vector<std::pair<fs::file_time_type, fs::path>> folders;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(games, error)) {
        const auto saved = fs::last_write_time(entry.path() / session_file, error);
        if (!error) folders.emplace_back(saved, entry.path());
    }
    std::ranges::sort(folders, std::greater());

    std::vector<SavedSession> claimed;
    for (const auto& [saved, folder] : folders) {
        // Read before it is locked: even a moment's lock could hide it from its owner.
        const auto contents = read_contents(folder);
        if (!contents) continue;
        const bool expired = has_expired(folder, *contents);
        if (!expired && plan && !matches(*plan, *contents)) continue;
        auto session = SavedSession::claim(folder);
        if (!session) continue;
        expired ? std::move(*session).destroy() : claimed.push_back(std::move(*session));
        if (claimed.size() == most) break;
    }
    return claimed;
}

}  // namespace

std::optional<SavedSession> SavedSession::claim_latest(const fs::path& games, const Plan* plan) {
    std::vector<SavedSession> claimed = claim_matching(games, plan, 1);
    if (claimed.empty()) return std::nullopt;
    return std::move(claimed.front());
}

std::vector<SavedSession> SavedSession::claim_all(const fs::path& games) {
    // Each holds a file descriptor.
    constexpr std::size_t most = 500;
    return claim_matching(games, nullptr, most);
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
