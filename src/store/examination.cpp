#include "examination.hpp"

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

#include "game_search.hpp"
#include "games_file.hpp"
#include "log_table.hpp"
#include "read_only_file.hpp"

namespace gomoku {
namespace {

using sqlite::Connection;
using sqlite::Statement;

/// What SQLite's `integrity_check` or `quick_check` finds, a line each.
std::vector<std::string> structure_faults(Connection& connection, const char* pragma) {
    std::vector<std::string> faults;
    Statement(connection, pragma).for_each([&](Statement& row) {
        std::istringstream lines{std::string(row.text(0))};
        for (std::string line; std::getline(lines, line);) {
            if (line != "ok" && !line.starts_with("***")) faults.push_back(line);
        }
    });
    return faults;
}

/// Why a content check refuses, if it does.
template <class Check, class... Arguments>
std::optional<std::string> complaint_of(const Check& check, const Arguments&... arguments) {
    try {
        if (check) check(arguments...);
        return std::nullopt;
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

/// Each part is read apart from the others, so that a running relay's WAL does not grow for long.
class Examiner {
public:
    Examiner(const std::filesystem::path& file, const ContentChecks& checks, Examination& result)
        : file_(file), checks_(checks), result_(result) {}

    void run() {
        note_damage(Damage::Part::wal, [&] { file_.check_wal(); });
        file_.read([&](Connection& connection) {
            const sqlite::Transaction snapshot(connection, sqlite::Transaction::Kind::read);
            result_.format = games_file::checked_format(connection);
            games_file::check_schema(connection, result_.format);
        });
        if (result_.format == 0) return;
        note_damage(Damage::Part::structure, [&] { examine_structure(); });
        note_damage(Damage::Part::log, [&] { examine_log(); });
        note_damage(Damage::Part::structure, [&] { examine_games(); });
        if (result_.format < games_file::format_with_links) return;
        note_damage(Damage::Part::structure, [&] { examine_sleeping_rooms(); });
        note_damage(Damage::Part::structure, [&] { examine_players(); });
        if (result_.format < games_file::format_with_clubs) return;
        note_damage(Damage::Part::structure, [&] { examine_clubs(); });
        if (result_.format < games_file::format_with_reviews) return;
        note_damage(Damage::Part::structure, [&] { examine_reviews_and_puzzles(); });
    }

private:
    bool has_checksums() const { return result_.format >= games_file::format_with_checksums; }

    void note_damage(Damage::Part part, const std::function<void()>& step) {
        try {
            step();
        } catch (const DamageError& damage) {
            result_.faults.push_back({part, damage.finding()});
        }
    }

    /// What a read that had to be repeated found does not count.
    void read(const std::function<void(Connection&)>& step) {
        const std::size_t known = result_.faults.size();
        file_.read([&](Connection& connection) {
            result_.faults.resize(known);
            step(connection);
        });
    }

    void examine_structure() {
        read([&](Connection& connection) {
            for (std::string& line : structure_faults(connection, "PRAGMA integrity_check"))
                result_.faults.push_back({Damage::Part::structure, std::move(line)});
        });
    }

    void examine_log() {
        read([&](Connection& connection) {
            result_.log_entries = 0;
            const auto reader = checks_.new_log_reader ? checks_.new_log_reader() : nullptr;
            read_log_table(connection, [&](const JournalEntry& entry) {
                ++result_.log_entries;
                if (const auto complaint = complaint_of(reader, entry))
                    throw damaged_entry(file_.path(), entry, *complaint);
            });
        });
    }

    void examine_games() {
        const auto note = [&](std::int64_t id, const std::string& cause) {
            const std::string number = std::to_string(id);
            result_.faults.push_back({Damage::Part::row, "game " + number + ": " + cause,
                                      "DELETE FROM games WHERE id = " + number});
        };
        const std::vector<std::int64_t> ids = find_games(file_, {});
        result_.games = std::ssize(ids);
        const auto replay = [&](const ArchivedGame& game) {
            if (const auto complaint = complaint_of(checks_.game, game)) note(game.id, *complaint);
        };
        read_games(file_, ids, replay, note);
    }

    void examine_sleeping_rooms() {
        const std::string query = std::string("SELECT rowid, room, json, ") +
                                  (has_checksums() ? "checksum IS checksum(room, json)" : "1") +
                                  " FROM sleeping WHERE rowid > ? ORDER BY rowid LIMIT 500";
        for (std::int64_t after = 0;;) {
            std::int64_t last = after;
            std::int64_t count = 0;
            read([&](Connection& connection) {
                count = 0;
                Statement(connection, query.c_str()).with(after).for_each([&](Statement& row) {
                    last = row.number(0);
                    ++count;
                    examine_sleeping_room(row);
                });
            });
            result_.sleeping_rooms += count;
            if (last <= std::exchange(after, last)) return;
        }
    }

    void examine_sleeping_room(const Statement& row) {
        const std::optional<std::string> complaint =
            row.number(3) == 0 ? "wrong checksum"
                               : complaint_of(checks_.sleeping_room, row.text(1), row.text(2));
        if (!complaint) return;
        result_.faults.push_back(
            {Damage::Part::row, "sleeping room " + std::string(row.text(1)) + ": " + *complaint,
             "DELETE FROM sleeping WHERE rowid = " + std::to_string(row.number(0))});
    }

    /// Keys are given in hexadecimal, since they go into a command and may hold anything by now.
    void examine_players() {
        read([&](Connection& connection) {
            result_.players = connection.number("SELECT count(*) FROM players");
            if (!has_checksums()) return;
            note_wrong_checksums(connection, R"(
                SELECT 'player ' || substr(player, 1, 8),
                       'players WHERE hex(player) = ' || quote(hex(player))
                FROM players WHERE checksum IS NOT checksum(player, name, former_names)
                UNION ALL
                SELECT 'a seat of game ' || game,
                       'game_players WHERE hex(player) = ' || quote(hex(player))
                           || ' AND game = ' || (game + 0)
                FROM game_players WHERE checksum IS NOT checksum(player, game, seat))");
        });
    }

    void examine_reviews_and_puzzles() {
        read([&](Connection& connection) {
            note_wrong_checksums(connection, R"(
                SELECT 'the review of game ' || game, 'reviews WHERE rowid = ' || rowid
                FROM reviews WHERE checksum IS NOT checksum(game, part, json)
                UNION ALL
                SELECT 'the puzzles of player ' || substr(player, 1, 8),
                       'puzzle_progress WHERE rowid = ' || rowid
                FROM puzzle_progress WHERE checksum IS NOT checksum(player, used, json))");
        });
    }

    /// The query gives what each such row is, and what to delete from.
    void note_wrong_checksums(Connection& connection, const char* query) {
        Statement(connection, query).for_each([&](Statement& row) {
            result_.faults.push_back({Damage::Part::row,
                                      std::string(row.text(0)) + ": wrong checksum",
                                      "DELETE FROM " + std::string(row.text(1))});
        });
    }

    void examine_clubs() {
        const std::function<void(const StoredClub&)> check = [&](const StoredClub& club) {
            const std::vector<std::string>& rows = club.checked_rows();
            if (checks_.club) checks_.club(rows);
        };
        read([&](Connection& connection) {
            read_club_table(connection, [&](const StoredClub& club) {
                const auto complaint = complaint_of(check, club);
                if (!complaint) return;
                Statement in_hex(connection, "SELECT quote(hex(?))");
                in_hex.with(club.code).step();
                result_.faults.push_back(
                    {Damage::Part::row, "club or tournament " + club.code + ": " + *complaint,
                     "DELETE FROM club_rows WHERE hex(club) = " + std::string(in_hex.text(0))});
            });
        });
    }

    ReadOnlyFile file_;
    const ContentChecks& checks_;
    Examination& result_;
};

}  // namespace

Examination examine(const std::filesystem::path& file, const ContentChecks& checks) {
    Examination result;
    try {
        Examiner(file, checks, result).run();
    } catch (const DamageError& damage) {
        result.faults.push_back({Damage::Part::structure, damage.finding()});
    }
    return result;
}

void require_structure(Connection& connection, const char* pragma) {
    const std::vector<std::string> faults = structure_faults(connection, pragma);
    if (!faults.empty()) throw DamageError(connection.file(), faults.front());
}

}  // namespace gomoku
