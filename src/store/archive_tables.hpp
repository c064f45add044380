#pragma once

// What `games.db` holds beside its log: finished games and their reviews, players and their
// puzzles, sleeping rooms and clubs.
// A player is the hash of a key. Times that are plain numbers are milliseconds since 1970.
// Where a game or a room fails its checksum, its text is read as empty.

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "club_table.hpp"
#include "sqlite.hpp"

namespace gomoku {

struct GameRow {
    std::string link;
    std::chrono::sys_seconds finished;
    std::string json;
    /// That of the player who asked, if they played.
    std::optional<std::size_t> seat;
};

struct PlayerRow {
    std::string name;
    /// Those that the last few renamings replaced, each ended by a line feed.
    std::string former_names;
};

struct SleepingRow {
    struct Player {
        std::string id;
        bool unfinished = false;
    };

    std::string room;
    /// When it must be woken.
    std::int64_t due = 0;
    std::string json;
    std::int64_t opened = 0;
    std::vector<Player> players;
};

/// Writes within the transaction of a batch.
class ArchiveWriter {
public:
    ArchiveWriter(sqlite::Connection& connection, std::string link_initials);

    using Rewrite = std::function<std::string(std::string json, std::size_t seat)>;

    /// The time that new games are given.
    std::chrono::sys_seconds now;

    /// `players` is by seat, and empty where there is none. An empty `link` has one made.
    void add_game(std::string_view room, std::string_view json, std::string_view link = {},
                  const std::vector<std::string>& players = {});
    /// A little at a time, so that shortening the retention does not hold up play.
    void delete_games_before(std::chrono::sys_seconds time);
    /// Needs no transaction, and no lock.
    bool has_games_before(std::chrono::sys_seconds time);

    void put_player(const std::string& player, const PlayerRow& row);
    /// Takes the player out of a few games, whose text becomes `rewrite(json, seat)`. Once there
    /// are none, it deletes the player, and returns true.
    bool forget_some(const std::string& player, const Rewrite& rewrite);
    /// Marks a game to be deleted, or with a seat, to lose that player.
    void queue_erasure(const std::string& link, std::optional<std::size_t> seat);
    /// Carries out a few of those. Returns true once there are none.
    bool erase_some(const Rewrite& rewrite);

    void put_club_row(const std::string& club, const std::string& part, const std::string& json);
    /// That part, and those whose names go on from it with a slash.
    void delete_club_rows(const std::string& club, const std::string& part);
    void delete_club(const std::string& club);

    /// The review itself, or with a seat, what is noted for that player. It does nothing if the
    /// game has gone.
    void put_review(const std::string& link, std::optional<std::size_t> seat,
                    const std::string& json);
    /// Also deletes a few players' progress that has not changed for two years.
    void put_progress(const std::string& player, const std::string& json);

    void add_sleeping(const SleepingRow& row);
    void postpone_sleeping(const std::string& room, std::int64_t due);
    void delete_sleeping(const std::string& room);

private:
    /// Gives a game that has just been written its checksum, and indexes its names.
    void seal_game(std::int64_t game);
    /// `json` is the game's text without that player, or empty if it is damaged.
    void take_out_player(std::int64_t game, std::int64_t seat, const std::string& json);

    sqlite::StatementCache sql_;
    std::string link_initials_;
};

/// Reads on a connection of its own. Only the reads at start-up scan a table.
class ArchiveReader {
public:
    explicit ArchiveReader(sqlite::Connection connection) : connection_(std::move(connection)) {}
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;
    ~ArchiveReader() = default;

    std::optional<GameRow> game(const std::string& link, const std::string& player);
    /// Newest first.
    std::vector<GameRow> games_of(const std::string& player, std::int64_t skip, std::int64_t most);
    /// Nothing for a player who is not known, or whose row is damaged.
    std::optional<PlayerRow> player(const std::string& id);

    /// These two give nothing for a row that is missing or damaged.
    std::optional<std::string> review(const std::string& link, std::optional<std::size_t> seat);
    std::optional<std::string> progress(const std::string& player);

    std::optional<std::string> sleeping_json(const std::string& room);
    /// Without their text or players, soonest first.
    std::vector<SleepingRow> next_due(std::int64_t most);
    std::int64_t count_sleeping();
    /// Those that seem to be over days, latest due first, without players. One at a time, since
    /// their text comes to tens of megabytes.
    void visit_sleeping_over_days(std::int64_t most,
                                  const std::function<void(const SleepingRow&)>& visit);
    /// These two count only where the player's game is unfinished. Newest first, without players.
    std::vector<SleepingRow> unfinished_of(const std::string& player, std::int64_t most);
    std::int64_t count_unfinished(const std::string& player);
    std::optional<std::string> any_room_of(const std::string& player);

    void for_each_club(const std::function<void(const StoredClub&)>& visit) {
        read_club_table(connection_, visit);
    }
    bool has_erasures();

private:
    sqlite::Connection connection_;
    sqlite::StatementCache sql_{connection_};
};

}  // namespace gomoku
