#include "gomoku/client/unfinished_games.hpp"

#include <algorithm>

namespace gomoku::client {
namespace {

constexpr Millis games_refresh_period{10'000};
/// A look shows in the room as a spectator, so it is rare.
constexpr Millis look_period{60'000};
/// Far more than a relay allows one player.
constexpr int most_room_pages = 20;

/// The saved seat as its room has it now. Nothing if its game is over or gone.
std::optional<GamePreview> current_preview(const SavedSession::Contents& saved,
                                           const Snapshot& room) {
    const Seat seat = saved.seat.value_or(Seat{});
    if (room.result || (!saved.game.empty() && saved.game != room.game)) return std::nullopt;
    try {
        const RoomState state = restore(room);
        if (!state.player(seat)) return std::nullopt;
        return preview_of(state, seat);
    } catch (const InconsistentRoom&) {
        return std::nullopt;
    }
}

}  // namespace

bool UnfinishedGames::is_loading() const {
    return !renames_.empty() || std::ranges::any_of(saved_, [](const SavedSeat& each) {
        return each.look.has_value();
    }) || std::ranges::any_of(relays_, [](const auto& each) {
        return each.second.query.has_value();
    });
}

void UnfinishedGames::refresh() {
    refresh_at_ = {};
    for (SavedSeat& seat : saved_) {
        if (seat.alive) seat.look_at = {};
    }
}

bool UnfinishedGames::poll(Instant now) {
    std::erase_if(renames_, [](RelayQuery& rename) { return rename.poll(); });
    bool changed = now >= refresh_at_;
    if (changed) {
        refresh_at_ = now + games_refresh_period;
        start_round();
        read_saved_seats();
    }
    for (auto& [id, relay] : relays_) changed = poll(relay) || changed;
    for (SavedSeat& seat : saved_) changed = poll(seat, now) || changed;
    if (changed) rebuild();
    return changed;
}

void UnfinishedGames::rename(const std::string& name) {
    renames_.clear();
    for (const PlayerKey& player : keys_.all())
        renames_.emplace_back(network_, player.address, command::Rename{player.key, name});
}

void UnfinishedGames::start_round() {
    std::map<std::string, Relay> known;
    for (const PlayerKey& player : keys_.all()) {
        const std::string id = to_string(player.address) + ' ' + player.key;
        Relay& relay = known[id] = std::move(relays_[id]);
        relay.player = player;
        if (relay.query) continue;
        relay.page = 0;
        relay.query.emplace(network_, player.address, command::Mine{player.key});
    }
    relays_ = std::move(known);
}

void UnfinishedGames::read_saved_seats() {
    std::vector<SavedSeat> seats;
    for (const SavedSession& saved : SavedSession::claim_all(saved_games_)) {
        const auto known = std::ranges::find(saved_, saved.folder(), &SavedSeat::folder);
        SavedSeat& seat =
            seats.emplace_back(known == saved_.end() ? SavedSeat{} : std::move(*known));
        seat.folder = saved.folder();
        seat.contents = saved.contents();
    }
    saved_ = std::move(seats);
}

/// Returns whether a round has just ended.
bool UnfinishedGames::poll(Relay& relay) {
    if (!relay.query || !relay.query->poll()) return false;
    bool more = false;
    std::string name;
    for (const answer::Mine& mine : relay.query->answers<answer::Mine>()) {
        std::ranges::copy_if(mine.rooms, std::back_inserter(relay.arriving),
                             [](const GameSummary& room) { return room.status != Status::over; });
        more = more || mine.more_rooms;
        if (name.empty()) name = mine.name;
    }
    if (more && ++relay.page < most_room_pages) {
        relay.query.emplace(network_, relay.player.address,
                            command::Mine{relay.player.key, relay.page});
        return false;
    }
    relay.complete = !relay.query->problem();
    relay.down = !relay.complete && std::holds_alternative<Failure>(*relay.query->problem());
    relay.rooms = std::exchange(relay.arriving, {});
    relay.query.reset();
    if (relay.complete) note_name(relay.player, name);
    return true;
}

/// Returns whether a look has just ended.
bool UnfinishedGames::poll(SavedSeat& seat, Instant now) {
    const Plan& plan = seat.contents.plan;
    const Relay* relay = relay_for(seat);
    const bool listed = relay && (relay->complete || relay->down || relay->query);
    if (!seat.look && !listed && !plan.needs_own_relay() && now >= seat.look_at)
        seat.look.emplace(network_, plan.address, command::Watch{"", plan.room});
    if (!seat.look || !seat.look->poll()) return false;
    const auto& room = seat.look->state();
    seat.alive = room ? current_preview(seat.contents, *room) : std::nullopt;
    seat.unreachable = !room && !is_refusal(seat.look->problem(), {refusal::no_such_room});
    seat.look.reset();
    seat.look_at = seat.alive || seat.unreachable ? now + look_period : Instant::max();
    return true;
}

void UnfinishedGames::note_name(PlayerKey& player, const std::string& name) {
    if (name.empty() || name == player.name || !renames_.empty()) return;
    new_name_ = player.name = name;
    try {
        keys_.update(player);
    } catch (const StorageError&) {
        // Without a record of it, the name would seem new at every refresh.
        new_name_.reset();
    }
}

/// The relay whose `mine` would list the seat. One saved by the first release has no preview, and
/// is not our player's yet.
const UnfinishedGames::Relay* UnfinishedGames::relay_for(const SavedSeat& seat) const {
    if (seat.contents.second_player || !seat.contents.preview) return nullptr;
    for (const auto& [id, relay] : relays_) {
        if (relay.player.address == seat.contents.plan.address) return &relay;
    }
    return nullptr;
}

void UnfinishedGames::list_saved(const SavedSeat& seat) {
    const SavedSession::Contents& saved = seat.contents;
    UnfinishedGame game{saved.plan, saved.preview.value_or(GamePreview{saved.plan.settings})};
    game.plan.continues = seat.folder;
    if (game.preview.status == Status::over) return;
    if (saved.plan.needs_own_relay()) return games_.push_back(std::move(game));

    const Relay* relay = relay_for(seat);
    if (relay && relay->complete) return;
    game.out_of_date = seat.unreachable || (relay && relay->down);
    if (seat.alive) game.preview = *seat.alive;
    const bool repeated = std::ranges::any_of(games_, [&](const UnfinishedGame& other) {
        return relay && other.plan.address == saved.plan.address &&
               other.plan.room == saved.plan.room;
    });
    // Until there is an answer it may be dead, so it is not shown.
    if ((seat.alive || game.out_of_date) && !repeated) games_.push_back(std::move(game));
}

void UnfinishedGames::rebuild() {
    games_.clear();
    for (const auto& [id, relay] : relays_) {
        for (const GameSummary& room : relay.rooms) {
            const Plan plan{.intent = Intent::join,
                            .address = relay.player.address,
                            .room = room.room,
                            .resume_only = true};
            games_.push_back({plan, preview_of(room), room.left, false, room.tournament});
        }
    }
    for (const SavedSeat& seat : saved_) list_saved(seat);
    std::ranges::stable_sort(games_, {}, [](const UnfinishedGame& game) {
        return std::tuple(!game.awaits_us(), !game.preview.my_turn || game.out_of_date,
                          game.awaits_us() ? game.left.value_or(Millis{0}) : Millis{0});
    });
}

}  // namespace gomoku::client
