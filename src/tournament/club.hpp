#pragma once

// A player is the hash of a key.

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "homework.hpp"
#include "rating_history.hpp"
#include "standings.hpp"

namespace gomoku {

struct Organiser {
    int id = 0;
    std::string name;
    std::string player;
    /// The one that they came by.
    std::string invitation;
};

/// All of a club but its lists.
struct ClubHead {
    std::string code;
    std::string title;
    /// It is only the players of the tournament with the same code.
    bool standalone = false;
    bool chat = false;
    std::vector<Organiser> organisers;
    /// A card that makes one more organiser.
    std::string invitation;
    /// The last ids that were given out.
    MemberId last_member = 0;
    int last_organiser = 0;
    /// Players who may not enter a tournament that stands alone again.
    std::vector<std::string> removed;
    std::int64_t created = 0;
};

struct Member {
    MemberId id = 0;
    std::string name;
    std::string card;
    /// The players who are this member, latest last.
    std::vector<std::string> devices;
    bool silenced = false;
    bool bot = false;
    /// Of the command that added them.
    std::string attempt;
    /// Some device has been this member since the card was made.
    bool card_used = false;
};

struct EntrantRow {
    std::string tournament;
    Entrant entrant;
};

/// Where a tournament's game is. For a challenge, all of it is empty.
struct BoardPlace {
    std::string tournament;
    int round = 0;
    int board = 0;
};

struct BoardRow {
    BoardPlace place;
    Pairing pairing;
};

/// A game between members, outside any tournament. Its room's code names it.
struct Challenge {
    Pairing pairing;
    MemberId from = 0;
    Settings settings;
};

struct ChatEntry {
    int number = 0;
    std::int64_t at = 0;
    /// 0 for an organiser who is no member, who has a `name` instead.
    MemberId member = 0;
    std::string name;
    std::string text;
    /// Of the game that it was said in.
    std::vector<MemberId> players;
};

/// The pieces in which a club changes, and is stored.
using ClubRow = std::variant<ClubHead, Member, TournamentHead, EntrantRow, BoardRow, Challenge,
                             ChatEntry, HomeworkDraft, AssignmentHead, WorkRow>;

/// A fold of rows. A running relay and one that starts make it by the same calls, so what is in
/// memory is what is stored.
class Club {
public:
    /// Adds or replaces it. Throws `std::runtime_error` for part of a tournament or an assignment
    /// that is not there.
    void put(const ClubRow& row);
    /// A tournament takes its entrants and boards along, and an assignment its work. The head, the
    /// draft and a single board cannot go.
    void erase(const ClubRow& row);

    const ClubHead& head() const { return head_; }
    const std::string& title() const {
        return head_.standalone ? tournaments_.at(head_.code).title : head_.title;
    }
    const std::map<MemberId, Member>& members() const { return members_; }
    const std::map<std::string, Tournament>& tournaments() const { return tournaments_; }
    const std::map<std::string, Challenge>& challenges() const { return challenges_; }
    const std::map<int, ChatEntry>& chat() const { return chat_; }
    const HomeworkDraft& homework_draft() const { return homework_draft_; }
    const std::map<int, Assignment>& assignments() const { return assignments_; }
    /// The puzzles that the member has neither solved nor been shown.
    int homework_left(MemberId id) const;
    const RatingHistory& ratings() const { return ratings_; }
    /// Valid until the next change.
    const Standings& standings(const Tournament& tournament) const;

    /// These are null if there is none.
    const Member* member(MemberId id) const;
    const Member* member_with(const std::string& player) const;
    const Organiser* organiser_with(const std::string& player) const;
    const Tournament* tournament(const std::string& code) const;
    const Assignment* assignment(int id) const;
    /// Empty for one who has been removed.
    std::string name_of(MemberId id) const;
    std::vector<std::string> names_of(const std::vector<MemberId>& ids) const;

    /// The name, or if another member has it, the same with the first number that none has.
    std::string unused_name(const std::string& name, MemberId for_member = 0) const;
    /// For `Pairing::finished`.
    std::int64_t next_result_time(std::int64_t now) const {
        return std::max(now, last_result_ + 1);
    }

private:
    Tournament& changed(const std::string& tournament);
    void put_board(const BoardRow& row);
    void put_work(const WorkRow& row);
    void erase_member(MemberId id);
    void replace_result(const Pairing& old, const Pairing& next, const std::string& tournament);

    ClubHead head_;
    std::map<MemberId, Member> members_;
    std::map<std::string, Tournament> tournaments_;
    std::map<std::string, Challenge> challenges_;
    std::map<int, ChatEntry> chat_;
    HomeworkDraft homework_draft_;
    std::map<int, Assignment> assignments_;

    // What follows from those.
    std::unordered_map<std::string, MemberId> by_device_;
    std::set<std::string> names_;
    RatingHistory ratings_;
    std::int64_t last_result_ = 0;
    mutable std::map<std::string, Standings> standings_;
};

}  // namespace gomoku
