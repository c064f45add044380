#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "relay/rooms/sleeping_rooms.hpp"
#include "rooms_by_player.hpp"

namespace gomoku {

/// What the relay has on the holder of a key.
struct PlayerRecord {
    /// The key's hash. Empty if there was no key.
    std::string id;
    /// Unset for a new player.
    std::optional<std::string> name;
    std::size_t unfinished_games = 0;
    std::string former_names;

    bool was_called(const std::string& some_name) const {
        return ('\n' + former_names).find('\n' + some_name + '\n') != std::string::npos;
    }
};

/// Players, and their lists of games. Each call ends, perhaps at once, by calling `done`.
class Players {
public:
    using Done = std::function<void(std::variant<Answer, Refusal>)>;

    Players(const RoomServices& services, RoomRegistry& rooms, SleepingRooms& sleeping,
            const RoomsByPlayer& index)
        : services_(services), rooms_(rooms), sleeping_(sleeping), index_(index) {}

    /// Refuses a new player from an address that has had too many.
    void look_up(const std::string& key, const std::shared_ptr<Origin>& origin,
                 std::function<void(std::variant<PlayerRecord, Refusal>)> done);
    /// Stores the player, if they are new or this is another name.
    void remember(const PlayerRecord& record, const std::string& name, Origin* origin);

    void list_games(const command::Mine& mine, const Done& done);
    /// The game's SGF is dated in the time zone that is `utc_offset` ahead of UTC.
    void fetch_game(const command::FetchGame& fetch, std::chrono::minutes utc_offset,
                    const Done& done) const;
    void rename(const command::Rename& request, const std::shared_ptr<Origin>& origin,
                const Done& done);
    /// Takes the player out of every room, and then out of the archive.
    void forget(const std::string& player, const Done& done);

private:
    template <class Step>
    void in_live_rooms(const std::string& player, Step step);
    void erase_from_archive(const std::string& player, const Done& done);
    std::string elsewhere() const;

    const RoomServices& services_;
    RoomRegistry& rooms_;
    SleepingRooms& sleeping_;
    const RoomsByPlayer& index_;
};

}  // namespace gomoku
