#pragma once

#include <string>

#include "club_rooms.hpp"

namespace gomoku {

/// Adds and removes members, devices, entries, tournaments and clubs, with all that follows from
/// each for rooms and games.
class Membership {
public:
    Membership(ClubRegistry& clubs, ClubRooms& rooms) : clubs_(clubs), rooms_(rooms) {}

    /// Returns whether so many more fit. In a tournament that stands alone, those who withdrew
    /// before they were paired give way.
    bool make_space(const Club& club, std::size_t newcomers);
    /// The club must have space. Of `member`, the id and the card are made here.
    MemberId add(const Club& club, Member member);
    /// The player stops being any other member.
    void link(const Club& club, MemberId id, const std::string& player);
    void unlink(const Club& club, const std::string& player);
    /// Forfeits their games, and erases their name and chat.
    void remove(const Club& club, MemberId id);
    /// Also replaces the invitation, which they have seen.
    void remove_organiser(const Club& club, int id);

    Outcome enter(const Club& club, const Tournament& tournament, MemberId id, EntryStatus status);
    /// A game that has not begun is forfeited. One who was never paired leaves the list, unless
    /// they are to `stay_listed`.
    void withdraw(const Club& club, const Tournament& tournament, MemberId id, EntryStatus status,
                  bool stay_listed);

    /// A club's games go too. Those of a tournament that stands alone stay with their players.
    void erase(const Club& club, const Tournament& tournament);
    void erase(const Club& club);

private:
    void forfeit(const Club& club, const ClubGame& game, MemberId loser);

    ClubRegistry& clubs_;
    ClubRooms& rooms_;
};

}  // namespace gomoku
