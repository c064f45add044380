#pragma once

// Times that are plain numbers are milliseconds since 1970.

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "gomoku/protocol/club_request.hpp"
#include "gomoku/protocol/message.hpp"

namespace gomoku {

/// One game, or a bye. Lists are by seat, and seat 0 opens.
struct Pairing {
    std::vector<MemberId> players;
    /// Empty until it is decided.
    std::vector<double> points;
    bool forfeit = false;
    std::string room;
    std::string game;
    /// Earlier games on this board, whose results were set aside.
    std::vector<std::string> replaced_games;
    /// When it was first decided. No two games of a club have the same.
    std::int64_t finished = 0;
    /// How the game ended, for the wall.
    std::string position;
    std::optional<Point> last;
    std::vector<std::optional<Colour>> colours;

    bool is_bye() const { return players.size() == 1; }
    bool is_decided() const { return !points.empty(); }
    /// Whether it was played out, and so says something of the players' strength.
    bool is_rated() const { return points.size() == 2 && !forfeit && points[0] + points[1] == 1; }

    std::optional<std::size_t> seat_of(MemberId member) const {
        const auto found = std::ranges::find(players, member);
        if (found == players.end()) return std::nullopt;
        return found - players.begin();
    }
};

using Round = std::vector<Pairing>;

/// The players of each board of a round that has not begun.
using Draft = std::vector<std::vector<MemberId>>;

struct Entrant {
    MemberId member = 0;
    EntryStatus status = EntryStatus::playing;
    /// Lower is stronger, or earlier.
    int seed = 0;

    bool is_out() const {
        return status == EntryStatus::withdrawn || status == EntryStatus::absent;
    }
};

/// All of a tournament but its entrants and rounds.
struct TournamentHead {
    std::string code;
    std::string title;
    TournamentFormat format = TournamentFormat::swiss;
    /// Of a Swiss.
    int rounds = 0;
    Settings settings;
    int wait_s = 0;
    bool automatic = false;
    int pause_s = 0;
    bool closed = false;
    bool published = false;
    bool ended = false;
    std::int64_t created = 0;
    Draft draft;
};

/// A number that is counted again only after its tournament has changed.
class RevisionCache {
public:
    template <class Count>
    int at(unsigned revision, Count count) const {
        if (std::exchange(revision_, revision) != revision) number_ = static_cast<int>(count());
        return number_;
    }

private:
    mutable std::optional<unsigned> revision_;
    mutable int number_ = 0;
};

struct Tournament : TournamentHead {
    std::map<MemberId, Entrant> entrants;
    /// Those that have begun.
    std::vector<Round> played;
    /// Rises with each change to an entrant or a board.
    unsigned revision = 0;
    /// Every view asks for these.
    RevisionCache rounds_left_cache;
    RevisionCache unfinished_cache;
    RevisionCache players_cache;

    /// The latest round's number; 0 before the first.
    int round() const { return static_cast<int>(played.size()); }
    /// A round robin's grows with late entries.
    int total_rounds() const;
    Status status() const;
    /// Boards of the latest round that have no result.
    int unfinished() const;
    /// Those who have not withdrawn.
    int players() const;
    std::size_t capacity() const;

    /// These count from 1. Null if there is none.
    const Pairing* pairing(int round, int board) const;
    /// In the latest round.
    std::optional<int> board_of(MemberId member) const;
    bool was_paired(MemberId member) const;
    /// When a game of it was last decided, or else when it was opened.
    std::int64_t last_activity() const;
};

/// The draft as it begins: byes have their points, and those who are out have forfeited.
Round round_from_draft(const Tournament& tournament);

/// The draft with two players in each other's places.
std::variant<Draft, Refusal> with_swap(const Tournament& tournament, MemberId one, MemberId other);

}  // namespace gomoku
