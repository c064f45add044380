#include "seating.hpp"

#include "lifetime.hpp"
#include "relay/secrets.hpp"
#include "seat_keys.hpp"

namespace gomoku {
namespace {

constexpr std::size_t most_views_of_a_seat = 4;
/// To one seat of a club's room, so that nobody can use up its events and lock the other player
/// out.
constexpr int most_returns = max_room_events / 10;

Newcomer newcomer_for(const Applicant& applicant) {
    return {applicant.name, applicant.bot ? PlayerKind::bot : applicant.who->kind(),
            !applicant.player.empty()};
}

}  // namespace

Outcome Seating::join(const Applicant& applicant) {
    if (live_.is_hosted()) return take_members_seat(applicant, {}, true, true);
    if (was_removed(live_.keys_, applicant.player)) return refusal::removed();
    const std::string token =
        applicant.key.empty() ? new_token() : derived_token(applicant.key, state().code);
    if (const auto own = seat_with(live_.keys_.players, applicant.player)) {
        Outcome refused = take_back(applicant, {state().code, *own, token, true}, true);
        if (!refused || refused->code != refusal::bad_token.code) return refused;
    }
    if (live_.is_replaceable() && !state().free_seat()) return refusal::no_such_room();
    Newcomer newcomer = newcomer_for(applicant);
    if (auto refused = live_.room_.objection_to_sitting(newcomer.kind)) return refused;
    live_.publish(live_.room_.make_room(now_), now_);
    // What was said during an earlier game was not meant for a newcomer.
    if (state().game) live_.keys_.chat.clear();
    return take(applicant, std::move(newcomer), {state().code, state().free_seat().value(), token});
}

Outcome Seating::resume(const Applicant& applicant, const std::string& token, bool share) {
    if (live_.is_hosted()) return take_members_seat(applicant, token, share, false);
    const RoomKeys& keys = live_.keys_;
    const std::string token_hash = token.empty() ? "" : hash_of_token(token);
    const auto by_token = seat_with(keys.token_hashes, token_hash);
    const auto by_key = seat_with(keys.players, applicant.player);
    if (by_token && by_token != by_key) {
        // The key may adopt the seat only if neither belongs to another.
        const bool adopts = !by_key && keys.players[by_token->index].empty();
        return take_back(adopts ? applicant : Applicant{applicant.who, applicant.name},
                         {state().code, *by_token, token}, share);
    }
    if (by_key) {
        const std::string own = by_token ? token : derived_token(applicant.key, state().code);
        return take_back(applicant, {state().code, *by_key, own}, share);
    }
    const bool removed = was_removed(keys, applicant.player) || was_removed(keys, token_hash);
    return removed && applicant.who->version() >= 2 ? refusal::removed() : refusal::bad_token();
}

void Seating::rename(const std::string& player, const std::string& name) {
    const auto seat = seat_with(live_.keys_.players, player);
    if (!seat || live_.is_hosted() || live_.audience_.at(*seat).empty() ||
        state().seq >= max_room_events || state().player(*seat)->kind == PlayerKind::computer) {
        return;
    }
    live_.publish(live_.room_.reconnect(*seat, now_, name, true), now_);
}

void Seating::forget(const std::string& player) {
    const auto seat = seat_with(live_.keys_.players, player);
    if (!seat) return;
    disown(live_.keys_, *seat);
    live_.evicted_[seat->index].reset();
    if (const Player* seated = state().player(*seat);
        seated && seated->kind != PlayerKind::computer) {
        live_.publish(live_.room_.forget(*seat, now_), now_);
        live_.audience_.remove_all_at(*seat, refusal::forgotten());
    }
    live_.save(now_);
}

void Seating::follow_club(const std::vector<std::string>& players, bool chat) {
    std::vector<SubscriptionPtr> everyone = live_.audience_.seated();
    const std::vector<SubscriptionPtr>& spectators = live_.audience_.spectators();
    everyone.insert(everyone.end(), spectators.begin(), spectators.end());
    for (const SubscriptionPtr& subscription : everyone) recheck(subscription);
    live_.publish(live_.room_.set_chat(chat, now_), now_);

    bool changed = false;
    for (Seat seat; seat.index < players.size(); ++seat.index) {
        std::string& player = live_.keys_.players[seat.index];
        if (player == players[seat.index] || live_.seat_of(player) == seat) continue;
        player = players[seat.index];
        live_.keys_.token_hashes[seat.index].clear();
        changed = true;
    }
    if (changed) live_.save(now_);
}

void Seating::erase_chat(const std::string& name) {
    if (std::erase_if(live_.keys_.chat, [&](const ChatLine& line) { return line.name == name; }) >
        0)
        live_.save(now_);
}

void Seating::recheck(const SubscriptionPtr& subscription) {
    const std::optional<Seat> seat = subscription->sender.seat;
    const auto access = live_.services_.host->access(state(), subscription->player);
    if (!access || (seat && access->seat != seat)) {
        live_.detach(*subscription, refusal::access_ended(), now_);
    } else if (seat) {
        live_.publish(live_.room_.reconnect(*seat, now_, access->name, true), now_);
    } else if (!access->name.empty()) {
        subscription->sender.name = access->name;
    }
}

/// A token stands for the key that it was last given to.
Outcome Seating::take_members_seat(Applicant applicant, const std::string& token, bool share,
                                   bool is_join) {
    const auto by_token = applicant.player.empty()
                              ? seat_with(live_.keys_.token_hashes, hash_of_token(token))
                              : std::nullopt;
    if (by_token) applicant.player = live_.keys_.players[by_token->index];
    const auto access = live_.services_.host->access(state(), applicant.player);
    if (!access) return refusal::not_member();
    if (!access->seat) return is_join ? refusal::room_full() : refusal::bad_token();
    if (live_.returns_[access->seat->index] == most_returns) return refusal::too_many_events();
    ++live_.returns_[access->seat->index];
    applicant.name = access->name;
    applicant.bot = applicant.bot || access->bot;
    const std::string own = by_token ? token : derived_token(applicant.key, state().code);
    return take_back(applicant, {state().code, *access->seat, own, is_join}, share);
}

Outcome Seating::take_back(const Applicant& applicant, Seated seated, bool share) {
    const Seat seat = seated.seat;
    const Player* player = state().player(seat);
    if (!player) {
        const auto& evicted = live_.evicted_[seat.index];
        if (!evicted && !state().awaits(seat)) return refusal::bad_token();
        seated.again = false;
        return take(applicant, evicted.value_or(newcomer_for(applicant)), std::move(seated));
    }
    if (player->kind == PlayerKind::computer) {
        return applicant.who->version() >= 2 ? refusal::taken_over() : refusal::bad_token();
    }
    const bool is_player = !applicant.player.empty();
    if (player->presence == Presence::left && !(is_player && state().result))
        return refusal::bad_token();
    // Coming back is allowed for longer than anything else, so that a last game can finish.
    if (state().seq >= 2 * max_room_events) return refusal::too_many_events();

    Audience& audience = live_.audience_;
    while (audience.at(seat).size() >= (share ? most_views_of_a_seat : 1)) {
        audience.remove(*audience.at(seat).front(), refusal::replaced());
    }
    live_.publish(live_.room_.reconnect(seat, now_, applicant.name, is_player), now_);
    finish(applicant, std::move(seated));
    return std::nullopt;
}

Outcome Seating::take(const Applicant& applicant, Newcomer newcomer, Seated seated) {
    Decision decision = live_.room_.sit_at(seated.seat, std::move(newcomer), now_);
    if (const auto* refused = std::get_if<Refusal>(&decision)) return *refused;
    if (!state().policy.is_reserved(seated.seat)) disown(live_.keys_, seated.seat);
    live_.publish(std::get<Broadcast>(std::move(decision)), now_);
    evict_absent_waiters();
    finish(applicant, std::move(seated));
    return std::nullopt;
}

/// Nobody is paired with one who is away, yet the two meet if that one is back before the next.
void Seating::evict_absent_waiters() {
    if (!waits_for_stranger(state(), live_.keys_, live_.services_.options)) return;
    while (const auto seat = state().absent_player()) {
        const Player& absent = *state().player(*seat);
        live_.evicted_[seat->index] = Newcomer{absent.name, absent.kind, absent.has_key};
        live_.publish(live_.room_.evict(*seat, now_), now_);
    }
}

void Seating::finish(const Applicant& applicant, Seated seated) {
    const Seat seat = seated.seat;
    std::string& token_hash = live_.keys_.token_hashes[seat.index];
    std::string& player = live_.keys_.players[seat.index];
    const std::string hash = hash_of_token(seated.token);
    const bool adopted = !applicant.player.empty() && player != applicant.player;
    if (adopted) player = applicant.player;
    if (std::exchange(token_hash, hash) != hash || adopted) live_.save(now_);
    live_.admit({applicant.who, &live_, {seat}, false, live_.is_hosted() ? applicant.player : ""},
                std::move(seated), now_);
}

}  // namespace gomoku
