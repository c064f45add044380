#pragma once

#include <memory>
#include <optional>
#include <string>

#include "gomoku/client/session.hpp"

#include "client/random_text.hpp"
#include "embedded_relay.hpp"
#include "engine_player.hpp"
#include "game_lookup.hpp"
#include "room_client.hpp"
#include "seat_identity.hpp"
#include "session_files.hpp"

namespace gomoku::client {

/// What a session is made of, and how those parts act on one another.
struct Session::Parts {
    Network& network;
    Plan plan;
    SessionOptions options;

    SessionFiles files{options};
    SeatIdentity identity{options.keeps_keys_in};
    std::unique_ptr<EmbeddedRelay> relay{};
    std::unique_ptr<EnginePlayer> engine{};
    RoomClient client{network};
    GameLookup lookup{};
    /// For the listener. An engine's failure waits here until its resignation has been answered.
    std::optional<Refusal> notice{};
    std::string attempt = random_text(max_id_length);
    /// These outlast the seat, for fetching its game and keeping the record.
    std::string room = plan.room;
    std::string token{};
    std::optional<Seat> seat{};
    std::string page{page_is_here};
    /// What we have asked of the relay, until we have seen whether it complied.
    std::optional<Opener> wanted_opener = plan.settings.opener;
    std::optional<int> wanted_level{};
    bool abandoned = false;
    bool seat_kept = false;

    /// Whether we are on a relay elsewhere, for a person who has keys.
    bool is_player() const {
        return !options.keeps_keys_in.empty() && !plan.needs_own_relay() && !plan.machine;
    }
    bool is_continued() const { return plan.resume_only || !plan.continues.empty(); }
    std::string key() const { return plan.key.empty() ? identity.key() : plan.key; }
    bool holds_seats() const { return !client.seats().tokens.empty(); }
    bool is_refused(std::initializer_list<refusal::Fixed> kinds) const {
        return is_refusal(client.problem(), kinds);
    }
    /// Whether ending the session must not send `leave`.
    bool stays_seated() const;

    void take_over(const SavedSession::Contents& saved);
    void start();
    /// Forgets the seat that we had, and enters the same room another way.
    void start_as(Intent intent);
    std::optional<Refusal> take_notice();
    void save_seats();
    void save_after(const Message& message);
    /// Call it once a problem has arisen.
    void on_problem(bool held_seats);
    /// Returns whether a fetched game has arrived.
    bool poll_lookup(Instant now);

private:
    Credentials credentials();
    void notice_ignored_choices(bool opened_by_us);
    void fetch_last_game();
    void on_nothing_to_show();
    bool show_fetched(answer::FetchedGame fetched, Instant now);
};

}  // namespace gomoku::client
