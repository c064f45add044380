#pragma once

#include <string>
#include <string_view>

#include "gomoku/core/renju.hpp"

namespace gomoku {

/// Why the relay said no. Programs act on the code; the message is English, for people.
struct Refusal {
    std::string code;
    std::string message;

    friend bool operator==(const Refusal&, const Refusal&) = default;
};

/// Every refusal with a fixed message. Clients look the message up in their catalogue.
namespace refusal {

struct Fixed {
    std::string_view code;
    std::string_view message;

    Refusal operator()() const { return {std::string(code), std::string(message)}; }
};

/// Marks the message for xgettext.
constexpr Fixed refuse_with(std::string_view code, std::string_view message) {
    return {code, message};
}

// clang-format off
inline constexpr Fixed
    too_large = refuse_with("too_large", "A line may be at most 4,096 bytes long."),
    rate_limited = refuse_with("rate_limited", "Too many messages. Slow down."),
    bad_version = refuse_with("bad_version", "This relay speaks versions 1 and 2 of the protocol."),
    needs_version_2 = refuse_with("bad_message", "That command needs version 2 of the protocol."),
    long_name = refuse_with("bad_message", "A name may have at most 32 characters."),
    bad_key = refuse_with("bad_message", "A player's key has 32 to 128 characters."),
    bad_chat = refuse_with("bad_message", "A chat message must have 1 to 300 characters."),
    bad_code = refuse_with("bad_message", "A room code has 1 to 24 letters, digits or dashes."),

    bad_size = refuse_with("bad_settings", "The board size must be from 5 to 22."),
    bad_seats = refuse_with("bad_settings", "A room has two or three seats."),
    rule_for_two = refuse_with("bad_settings", "Renju and caro are for two players. Three play freestyle or standard."),
    opening_for_two = refuse_with("bad_settings", "An opening rule is for two players."),
    no_centre = refuse_with("bad_settings", "That opening begins on the centre point, so it needs an odd board of 9×9 or more."),
    bad_clock = refuse_with("bad_settings", "A clock starts with up to 24 hours, and adds up to one hour a move."),
    bad_days = refuse_with("bad_settings", "A game over days gives 1 to 14 days a move, and has no clock or computer."),
    bad_computers = refuse_with("bad_settings", "Computers may take every seat but one."),
    bad_level = refuse_with("bad_settings", "A computer's level is from 1 to 8."),
    bad_start = refuse_with("bad_settings", "A starting position must be of a legal, unfinished game against one computer, without an opening rule."),
    position_for_two = refuse_with("bad_settings", "A set-up position is for Black and White alone, without an opening rule or starting moves."),
    position_off_board = refuse_with("bad_settings", "Each set-up stone needs a point of its own on the board."),
    position_finished = refuse_with("bad_settings", "In the set-up position someone has won, or the board is full."),

    newer_room = refuse_with("upgrade_needed", "This room needs a newer Gomoku: upgrade, or open the relay's web page in a browser."),
    relay_full = refuse_with("relay_full", "The relay is full. Try again in a while."),
    crowded_address = refuse_with("too_many_connections", "The relay has too many connections from your address."),
    too_many_rooms = refuse_with("too_many_rooms", "The relay has too many rooms from your address."),
    too_many_own_rooms = refuse_with("too_many_rooms", "You have too many unfinished games. Finish or leave some first."),
    too_many_players = refuse_with("rate_limited", "Too many new players came from your address today."),
    too_many_guesses = refuse_with("rate_limited", "Too many wrong room codes came from your address. Wait a minute."),
    too_many_computers = refuse_with("too_many_computers", "All of this relay's computer players are busy. Try again in a while."),
    too_many_spectators = refuse_with("too_many_spectators", "No more spectators fit in this room."),
    too_many_events = refuse_with("too_many_events", "This room has been in use for too long. Open a new one."),
    unavailable = refuse_with("unavailable", "The relay cannot read that game. Tell its host."),
    too_slow = refuse_with("too_slow", "The relay heard nothing from you in time."),
    no_such_room = refuse_with("no_such_room", "There is no room with that code."),
    no_such_game = refuse_with("no_such_game", "There is no finished game with that link."),
    no_games_yet = refuse_with("no_such_game", "No game has been played out here yet."),
    room_exists = refuse_with("room_exists", "A room with that code already exists."),
    room_full = refuse_with("room_full", "The room is full, but you can watch."),
    bad_token = refuse_with("bad_token", "That seat is no longer yours."),
    too_many_followed = refuse_with("too_many_followed", "A connection may follow at most 256 rooms."),
    taken_over = refuse_with("taken_over", "You were away for too long, so a computer took your seat."),
    already_in_room = refuse_with("already_in_room", "This connection already serves a room."),

    not_seated = refuse_with("not_seated", "You do not have a seat."),
    not_started = refuse_with("not_started", "The game has not started yet."),
    game_over = refuse_with("game_over", "The game is over."),
    stale = refuse_with("stale", "The board changed before that arrived."),
    not_your_turn = refuse_with("not_your_turn", "It is not your turn."),
    retired = refuse_with("not_playing", "You are out of this game."),
    off_board = refuse_with("off_board", "That point is off the board."),
    occupied = refuse_with("occupied", "There is already a stone there."),
    overline = refuse_with("forbidden", "Forbidden: Black may not make six or more in a row."),
    double_four = refuse_with("forbidden", "Forbidden: Black may not make two fours at once."),
    double_three = refuse_with("forbidden", "Forbidden: Black may not make two open threes at once."),
    no_passing = refuse_with("cannot_pass", "Passing is allowed only in renju."),
    early_pass = refuse_with("cannot_pass", "You cannot pass during the opening."),
    choice_wanted = refuse_with("choice_wanted", "Make your choice first."),
    bad_choice = refuse_with("bad_choice", "That choice is not open now."),
    wrong_count = refuse_with("bad_choice", "The opening rule does not allow that number of fifth moves."),
    selection_wanted = refuse_with("choice_wanted", "Keep one of the proposed fifth moves first."),
    not_proposed = refuse_with("bad_choice", "That point is not one of the proposed fifth moves."),
    outside_zone = refuse_with("outside_zone", "The opening rule does not allow a stone there."),
    symmetric = refuse_with("symmetric", "Two of those fifth moves are the same, or symmetric."),

    nothing_to_undo = refuse_with("cannot_undo", "You have no move to take back."),
    decision_stands = refuse_with("cannot_undo", "An opening's choices stand, and so do the stones before them."),
    undo_used = refuse_with("cannot_undo", "You have used your free take-back."),
    undo_too_late = refuse_with("cannot_undo", "Your move has been answered."),
    no_offers = refuse_with("cannot_offer", "The classic client cannot answer offers."),
    offer_open = refuse_with("cannot_offer", "An offer is already waiting for an answer."),
    game_not_over = refuse_with("cannot_offer", "The game is not over yet."),
    nobody_left = refuse_with("cannot_offer", "Nobody is left to play against."),
    no_offer = refuse_with("no_offer", "There is no offer to answer."),

    not_allowed = refuse_with("not_allowed", "This room does not allow that."),
    no_hints = refuse_with("not_allowed", "Hints are only for games against the computer."),
    nobody_overdue = refuse_with("cannot_claim", "Nobody has been away for too long."),
    chat_off = refuse_with("chat_off", "Chat is off in this room."),
    not_creator = refuse_with("not_creator", "Only the room's creator can do that."),
    already_started = refuse_with("already_started", "The game has already started."),
    too_few_players = refuse_with("too_few_players", "A game needs at least two players."),
    player_away = refuse_with("player_away", "Wait until everyone is here."),
    bad_seat = refuse_with("bad_seat", "No other player has that seat."),

    bad_club_code = refuse_with("bad_message", "That is not a code. A code has only letters and digits."),
    name_needed = refuse_with("bad_message", "A name is needed."),
    bad_title = refuse_with("bad_message", "A title has 1 to 60 characters."),
    bad_points = refuse_with("bad_message", "A result is 1–0, ½–½, 0–1 or 0–0, and a bye scores 1, ½ or 0."),
    bad_rounds = refuse_with("bad_settings", "A Swiss tournament has 1 to 20 rounds, and no fewer than have begun."),
    bad_wait = refuse_with("bad_settings", "The wait for a player, and the pause between rounds, may each be up to 14 days."),
    for_two_people = refuse_with("bad_settings", "These games are for two people, from an empty board."),
    password_needed = refuse_with("password_needed", "Opening a tournament or a club on this relay takes its host's password."),
    relay_has_enough_clubs = refuse_with("relay_full", "The relay has as many tournaments and clubs as it may. Tell its host."),
    too_many_clubs = refuse_with("rate_limited", "Too many tournaments and clubs were opened from your address today."),
    too_many_codes = refuse_with("rate_limited", "Too many wrong codes came from your address. Wait a minute, or scan the QR code on your card."),
    too_many_feeds = refuse_with("too_many_followed", "A connection may follow at most 64 lists."),
    no_such_tournament = refuse_with("no_such_tournament", "There is no tournament with that code."),
    no_such_card = refuse_with("no_such_card", "No card has that code. If it has been replaced, ask an organiser for the new one."),
    no_such_member = refuse_with("no_such_member", "There is no such player here."),
    no_such_board = refuse_with("no_such_board", "There is no such round or board."),
    not_member = refuse_with("not_member", "That is for the club's members. If you have a card, scan it or type its code first."),
    not_organiser = refuse_with("not_organiser", "Only an organiser can do that."),
    not_entered = refuse_with("not_entered", "You have not entered this tournament."),
    entries_closed = refuse_with("entries_closed", "Entries are closed. Ask the organiser."),
    tournament_over = refuse_with("tournament_over", "The tournament is over."),
    tournament_full = refuse_with("tournament_full", "The tournament is full: a Swiss takes 512 players, and a round robin 32."),
    club_full = refuse_with("club_full", "A club may have at most 512 members."),
    club_history_full = refuse_with("club_full", "A club may have at most 200 tournaments and 50,000 challenges."),
    too_few_entrants = refuse_with("too_few_players", "A round needs at least two players."),
    round_unfinished = refuse_with("round_unfinished", "The round still has games without a result."),
    wrong_round = refuse_with("stale", "That is not the next round."),
    no_pairing = refuse_with("no_pairing", "No round can be paired without a second meeting or a second bye. Add a player, or end the tournament."),
    no_draft = refuse_with("stale", "The entries or results have changed, so pair the round again."),
    already_met = refuse_with("already_met", "After that swap, two players would meet for a second time."),
    second_bye = refuse_with("second_bye", "That player has had a bye already."),
    cannot_replay = refuse_with("not_allowed", "Only a game of the latest round, between players who are still here, can be played again."),
    last_organiser = refuse_with("not_allowed", "The last organiser cannot be removed."),
    clubs_only = refuse_with("not_allowed", "That is only for a club, not for a single tournament."),
    too_many_challenges = refuse_with("too_many_challenges", "One of you has too many challenges open. Finish or cancel some first."),
    silenced = refuse_with("chat_off", "An organiser has turned your chat off."),
    no_chat_on_relay = refuse_with("chat_off", "This relay's host has turned chat off."),
    board_closed = refuse_with("room_closed", "This board is closed. The tournament shows what comes next."),
    challenge_closed = refuse_with("room_closed", "The challenge was declined or withdrawn, or has run out."),
    club_deleted = refuse_with("room_closed", "The organiser has deleted this tournament or club."),
    access_ended = refuse_with("removed", "This device may no longer be here. Ask an organiser for your card."),
    removed_from_tournament = refuse_with("removed", "An organiser has removed you from this tournament."),

    analysis_off = refuse_with("analysis_off", "This relay's host has turned analysis off."),
    analysis_busy = refuse_with("analysis_busy", "The relay has too much to analyse. Try again in a minute."),
    analysis_failed = refuse_with("unavailable", "The relay could not work that out. Tell its host."),
    still_playing = refuse_with("fair_play", "You are in a game against a person. Finish it first."),
    position_in_play = refuse_with("fair_play", "This position is from a game that people are still playing. Try again when it is over."),
    review_for_two = refuse_with("not_allowed", "Only games for two players can be reviewed."),
    no_such_puzzle = refuse_with("no_such_puzzle", "There is no puzzle of that kind."),
    no_such_step = refuse_with("bad_message", "The lesson has no such position."),
    bad_utc_offset = refuse_with("bad_message", "A time zone is less than a day from UTC."),

    no_such_homework = refuse_with("no_such_homework", "There is no such homework. An organiser may have deleted it."),
    no_homework_puzzles = refuse_with("no_such_puzzle", "Add a puzzle first."),
    no_more_puzzles = refuse_with("no_such_puzzle", "There are no more puzzles of that kind."),
    bad_due_day = refuse_with("bad_message", "A due day is a date such as 2027-01-31."),
    too_much_homework = refuse_with("club_full", "A club may have at most 100 assignments. Delete an old one first."),
    homework_full = refuse_with("homework_full", "An assignment may have at most 50 puzzles."),
    duplicate_puzzle = refuse_with("duplicate", "The assignment has this position already."),
    homework_file_too_large = refuse_with("file_too_large", "A file of puzzles may have at most 500 kB."),
    upload_interrupted = refuse_with("stale", "The file did not arrive whole. Send it again."),
    no_such_problem = refuse_with("no_such_puzzle", "The file does not have that many problems."),
    solution_withheld = refuse_with("not_allowed", "The solution is shown after three wrong tries."),
    members_solve = refuse_with("not_allowed", "Homework is for members. To try it, add your name and use its card."),

    removed = refuse_with("removed", "The room's creator removed you."),
    replaced = refuse_with("replaced", "Another connection took over your seat."),
    left_elsewhere = refuse_with("replaced", "You left this room on another device."),
    forgotten = refuse_with("forgotten", "You asked to be forgotten, so your seats are given up."),
    room_closed = refuse_with("room_closed", "The players have left, and the room is closed."),
    shutting_down = refuse_with("shutting_down", "The relay has stopped.");
// clang-format on

/// `newer_room` as the relay sends it: in both languages, since an old client cannot translate it.
inline constexpr Fixed upgrade_needed{
    "upgrade_needed",
    "This room needs a newer Gomoku: upgrade, or open the relay's web page in a browser. "
    "这个房间需要更新的版本：请升级，或用浏览器打开服务器的网页。"};

inline Refusal forbidden(Foul foul) {
    switch (foul) {
        case Foul::overline: return overline();
        case Foul::double_four: return double_four();
        case Foul::double_three: break;
    }
    return double_three();
}

}  // namespace refusal
}  // namespace gomoku
