#include "gomoku/client/player_keys.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "gomoku/client/saved_session.hpp"
#include "gomoku/core/text.hpp"

#include "client/random_text.hpp"
#include "folder_lock.hpp"
#include "stored_json.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<client::PlayerKey> =
    fields(json::required("address", &client::PlayerKey::address),
           json::required("key", &client::PlayerKey::key),
           json::omissible("used", &client::PlayerKey::used),
           json::omissible("name", &client::PlayerKey::name),
           json::omissible("page", &client::PlayerKey::page));

namespace client {

namespace fs = std::filesystem;

namespace {

/// The name of the lock that is held while a key's file changes.
constexpr std::string_view keys_lock = "keys";

void write_key(const fs::path& file, const PlayerKey& player) {
    replace_file(file, json::text_of(player) + '\n');
}

void delete_saved_seats(const fs::path& games, const Address& address) {
    for (SavedSession& saved : SavedSession::claim_all(games)) {
        const Plan& plan = saved.contents().plan;
        if (!plan.needs_own_relay() && plan.address == address) std::move(saved).destroy();
    }
}

}  // namespace

std::string PlayerKey::device_link() const {
    return gomoku::device_link(served_page(address, page).value_or(page_url(address)), key);
}

fs::path PlayerKeys::file_for(const Address& address) const {
    std::string name;
    for (const char c : lower_case(address.host)) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '.' || c == '-';
        name += plain ? std::string{c} : fmt::format("%{:02x}", static_cast<unsigned char>(c));
    }
    return folder_ / fmt::format("{}_{}{}.json", name, address.port, address.tls ? "_tls" : "");
}

std::optional<PlayerKey> PlayerKeys::find(const Address& address) const {
    return read_json_file<PlayerKey>(file_for(address));
}

PlayerKey PlayerKeys::find_or_make(const Address& address) const {
    const FolderLock lock = FolderLock::wait_for(folder_, keys_lock);
    if (const auto found = find(address)) return *found;
    const fs::path file = file_for(address);
    set_aside_damaged(file);
    PlayerKey made{address, random_text(min_key_length)};
    write_key(file, made);
    return made;
}

std::vector<PlayerKey> PlayerKeys::all() const {
    std::vector<PlayerKey> players;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() != ".json") continue;
        const auto player = read_json_file<PlayerKey>(entry.path());
        if (player && player->used) players.push_back(*player);
    }
    std::ranges::sort(players, {}, [](const PlayerKey& each) { return to_string(each.address); });
    return players;
}

void PlayerKeys::update(const PlayerKey& player) const {
    const FolderLock lock = FolderLock::wait_for(folder_, keys_lock);
    const auto stored = find(player.address);
    if (stored && stored->key == player.key) write_key(file_for(player.address), player);
}

void PlayerKeys::mark_used(const Address& address) const {
    auto player = find(address);
    if (!player || std::exchange(player->used, true)) return;
    try {
        update(*player);
    } catch (const StorageError&) {
        return;
    }
}

void PlayerKeys::adopt(const Address& address, const std::string& key,
                       const fs::path& games) const {
    const FolderLock lock = FolderLock::wait_for(folder_, keys_lock);
    const auto former = find(address);
    if (!former) set_aside_damaged(file_for(address));
    write_key(file_for(address), {address, key, true});
    if (former && former->used && former->key != key) delete_saved_seats(games, address);
}

void PlayerKeys::sign_out(const Address& address, const fs::path& games) const {
    const FolderLock lock = FolderLock::wait_for(folder_, keys_lock);
    std::error_code error;
    fs::remove(file_for(address), error);
    if (error) throw StorageError(file_for(address).string() + ": " + error.message());
    delete_saved_seats(games, address);
}

std::optional<std::string> PlayerKeys::game_link(const Address& address,
                                                 const std::string& game) const {
    const auto page = served_page(address, find(address).value_or(PlayerKey{}).page);
    return page ? std::optional(gomoku::game_link(*page, game)) : std::nullopt;
}

}  // namespace client
}  // namespace gomoku
