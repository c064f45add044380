#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "access.hpp"
#include "relay/rooms/live_room.hpp"

namespace gomoku {

/// Owns the clubs. Every change to one goes through here, which keeps the indexes current, and has
/// it written in the same commit as all else that the handler does.
class ClubRegistry {
public:
    /// Called after each change, with the code of the tournament that it is about, if any. Either
    /// may be gone by then.
    using Observer = std::function<void(const std::string& club, const std::string& tournament)>;

    ClubRegistry(const RoomServices& services, Observer observer)
        : services_(services), observer_(std::move(observer)) {}

    /// Call once, first. A damaged club is left out.
    void load();

    /// Clubs and tournaments, of which one that stands alone counts once.
    std::size_t size() const { return clubs_.size() + by_tournament_.size() - standalone_; }
    const std::map<std::string, Club>& all() const { return clubs_; }
    /// These are null if there is none. A card is found by its short code.
    const Club* find(const std::string& code) const;
    const Club* find_by_tournament(const std::string& code) const;
    const Club* find_by_card(const std::string& card) const;
    /// Those that the player organises or is a member of.
    std::vector<const Club*> of_player(const std::string& player) const;

    std::variant<Access, Refusal> access(const command::InTournament& request,
                                         const std::string& player, Role needed) const;
    std::variant<Access, Refusal> access(const command::InClub& request, const std::string& player,
                                         Role needed) const;

    std::string new_card() const;
    /// Milliseconds since 1970.
    std::int64_t calendar_ms() const { return services_.loop.calendar_ms(); }

    const Club& create(const ClubHead& head);
    /// A change to an entrant or a board discards its tournament's draft.
    void put(const Club& club, const ClubRow& row);
    void erase(const Club& club, const ClubRow& row);
    void erase(const Club& club);

    /// Has the archive delete the pairing's games, or with a seat, take that player out of them.
    void erase_games(const Pairing& pairing, std::optional<std::size_t> seat = {});

private:
    void set_indexed(const Club& club, bool indexed);
    /// For the row with the same name that the club has now, if it has one.
    void set_indexed(const Club& club, const ClubRow& row, bool indexed);
    void after_change(const Club& club, const ClubRow& row);
    void keep_erasing();

    const RoomServices& services_;
    Observer observer_;
    std::map<std::string, Club> clubs_;
    std::size_t standalone_ = 0;
    std::unordered_map<std::string, const Club*> by_tournament_;
    std::unordered_map<std::string, const Club*> by_short_card_;
    /// Players with their clubs' codes, twice for an organiser who is also a member.
    std::multiset<std::pair<std::string, std::string>> by_player_;
    bool is_erasing_ = false;
    bool has_new_erasures_ = false;
};

}  // namespace gomoku
