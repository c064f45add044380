// How participants get into rooms and act there. The indexes are in lobby_index.cpp.

#include "gomoku/relay/lobby.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "computer_player.hpp"
#include "live_room.hpp"
#include "relay/secrets.hpp"

namespace gomoku {
namespace {

using Outcome = std::optional<Refusal>;

bool is_wrong_guess(const Refusal& refused) {
    return refused.code == refusal::no_such_room.code || refused.code == refusal::bad_token.code ||
           refused.code == refusal::room_exists.code;
}

}  // namespace

Lobby::Lobby(LobbyOptions options, Journal& journal, Metrics& metrics, EventLoop loop)
    : options_(std::move(options)),
      loop_(std::move(loop)),
      searches_(std::make_unique<SearchPool>(options_.search_threads)),
      services_{options_, journal, metrics,
                [this](int more) {
                    return more == 0 || options_.max_computers == 0 ||
                           services_.metrics.computers + more <= options_.max_computers;
                },
                [this] { return new_computer_player(*this, *searches_, loop_, services_); }} {}

Lobby::~Lobby() = default;

template <class Step>
Outcome Lobby::visit(const std::string& code, Step step) {
    const auto found = rooms_.find(code);
    return found == rooms_.end() ? refusal::no_such_room() : visit(found->second, step);
}

template <class Step>
Outcome Lobby::visit(Entry& entry, Step step) {
    const Instant now = loop_.now();
    if (entry.wake_at && *entry.wake_at <= now) entry.table->wake(now);

    Outcome outcome;
    if (entry.table->is_deserted()) {
        outcome = refusal::no_such_room();
    } else if constexpr (std::is_void_v<decltype(step(*entry.table, now))>) {
        step(*entry.table, now);
    } else {
        outcome = step(*entry.table, now);
    }
    refile(entry);
    shorten_log();
    return outcome;
}

void Lobby::reopen(std::vector<SavedRoom> rooms) {
    for (SavedRoom& saved : rooms) {
        Entry& entry = open(Room(std::move(saved.state), options_.grace), std::move(saved.keys));
        entry.table->reopen(loop_.now());
        refile(entry);
    }
    shorten_log();
}

void Lobby::handle(const ParticipantPtr& who, const Command& command) {
    if (who->finished()) return;
    const LiveRoom* table = who->table();
    if (const auto* action = std::get_if<Action>(&command); action && table) {
        visit(table->entry(), [&](LiveRoom& at, Instant now) { at.act(who, *action, now); });
    } else if (const auto* ping = std::get_if<command::Ping>(&command)) {
        reply(who, Pong{ping->id});
    } else if (const auto* wanted = std::get_if<command::List>(&command)) {
        reply(who, list(wanted->page));
    } else if (auto refused = table ? refusal::already_in_room() : enter(who, command)) {
        reply(who, std::move(*refused));
    }
}

void Lobby::disconnect(const ParticipantPtr& who) {
    if (const LiveRoom* table = who->table()) {
        visit(table->entry(), [&](LiveRoom& at, Instant now) { at.disconnect(who, now); });
    }
}

void Lobby::call_off(const ParticipantPtr& who, EndReason reason) {
    if (const LiveRoom* table = who->table()) {
        visit(table->entry(), [&](LiveRoom& at, Instant now) { at.call_off(reason, now); });
    }
}

void Lobby::wake() {
    armed_for_.reset();
    const Instant now = loop_.now();
    while (!sleepers_.empty() && sleepers_.begin()->first.first <= now) {
        visit(*sleepers_.begin()->second, [](LiveRoom&, Instant) {});
    }
    arm();
}

void Lobby::close(const Refusal& why) {
    closed_ = true;
    pairing_.clear();
    listed_.clear();
    sleepers_.clear();
    by_checkpoint_.clear();
    for (auto& [code, entry] : std::exchange(rooms_, {})) {
        // No event holds the time spent on the turn in hand.
        if (!entry.table->state().clocks.empty()) entry.table->save(loop_.now());
        entry.table->close(why);
    }
}

void Lobby::reply(const ParticipantPtr& who, Message message) {
    if (LiveRoom* table = who->table()) return table->reply(who, std::move(message));
    if (who->finished()) return;
    services_.metrics.count_if_refusal(message);
    who->deliver(Outgoing(std::move(message)));
}

Outcome Lobby::enter(const ParticipantPtr& who, const Command& command) {
    if (closed_) return refusal::shutting_down();
    const auto* join = std::get_if<command::Join>(&command);
    const auto* wanted = std::get_if<command::Create>(&command);
    if (join && !join->room) return pair(who, *join);
    if (wanted && !wanted->room) return create(who, *wanted, options_.pair_into_any_room);
    if (std::holds_alternative<Action>(command)) return refusal::not_seated();
    if (!who->origin()) return enter_by_code(who, command);

    // A right code is refused too, or guessing could go on. A right token cannot be a guess.
    RateLimit& guesses = who->origin()->wrong_guesses;
    if (guesses.is_spent(loop_.now()) && !std::holds_alternative<command::Resume>(command)) {
        return refusal::too_many_guesses();
    }
    Outcome refused = enter_by_code(who, command);
    if (refused && is_wrong_guess(*refused) && !guesses.allows(loop_.now())) {
        return refusal::too_many_guesses();
    }
    return refused;
}

Outcome Lobby::enter_by_code(const ParticipantPtr& who, const Command& command) {
    if (const auto* join = std::get_if<command::Join>(&command)) {
        return visit(*join->room, [&](LiveRoom& at, Instant now) {
            return at.seat(who, join->name, join->bot, now);
        });
    }
    if (const auto* watch = std::get_if<command::Watch>(&command)) {
        return visit(watch->room,
                     [&](LiveRoom& at, Instant now) { return at.watch(who, watch->name, now); });
    }
    if (const auto* resume = std::get_if<command::Resume>(&command)) {
        return visit(resume->room,
                     [&](LiveRoom& at, Instant now) { return at.resume(who, *resume, now); });
    }
    return create(who, std::get<command::Create>(command), options_.pair_into_any_room);
}

Outcome Lobby::pair(const ParticipantPtr& who, const command::Join& join) {
    for (auto next = pairing_.begin(); next != pairing_.end();) {
        // Visiting may take this room out of the index.
        const Outcome refused = visit(*(next++)->second, [&](LiveRoom& at, Instant now) {
            return at.seat(who, join.name, join.bot, now);
        });
        if (!refused) return std::nullopt;
    }
    return create(who, {join.name, std::nullopt, {.listed = true}, join.bot}, true);
}

Outcome Lobby::create(const ParticipantPtr& who, const command::Create& create,
                      bool pairs_strangers) {
    if (create.room && rooms_.contains(*create.room)) return refusal::room_exists();
    if (options_.max_rooms != 0 && rooms_.size() >= options_.max_rooms)
        return refusal::relay_full();
    if (who->origin() && options_.max_per_address != 0 &&
        who->origin()->rooms >= options_.max_per_address) {
        return refusal::too_many_rooms();
    }
    if (!services_.has_computers(create.settings.computers)) return refusal::too_many_computers();
    std::string code = create.room.value_or("");
    while (code.empty() || rooms_.contains(code)) code = new_room_code(options_.code_initials);

    Entry& entry = open(Room(code, create.settings, options_.grace), {{}, pairs_strangers});
    entry.against_origin = ScopedCount(who->origin(), &Origin::rooms);
    spdlog::info("room {}: opened ({} in use)", code, rooms_.size());
    Outcome outcome = entry.table->seat(who, create.name, create.bot, loop_.now());
    refile(entry);
    return outcome;
}

Lobby::Entry& Lobby::open(Room room, RoomKeys keys) {
    Entry& entry = rooms_[room.state().code];
    entry = {
        std::make_shared<LiveRoom>(std::move(room), std::move(keys), entry, services_, loop_.now()),
        next_serial_++};
    services_.metrics.rooms = rooms_.size();
    return entry;
}

}  // namespace gomoku
