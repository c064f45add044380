#include "gomoku/relay/lobby.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <spdlog/spdlog.h>

#include "gomoku/core/overloaded.hpp"
#include "gomoku/protocol/limits.hpp"

#include "secrets.hpp"
#include "table.hpp"

namespace gomoku {
namespace {

using Outcome = std::optional<Refusal>;

template <class Index, class Value>
void file_if(bool belongs, Index& index, const typename Index::key_type& key, Value value) {
    if (belongs) {
        index.try_emplace(key, value);
    } else {
        index.erase(key);
    }
}

RoomSummary summarise(const Table& table) {
    const RoomState& state = table.state();
    RoomSummary summary{state.code, state.status(), state.settings, {}, table.spectator_count()};
    for (const Seat seat : state.seats_held()) summary.names.push_back(state.player(seat)->name);
    return summary;
}

}  // namespace

Lobby::Lobby(LobbyOptions options, Journal& journal, LobbyClock clock)
    : options_(options), journal_(journal), clock_(std::move(clock)) {}

Lobby::~Lobby() = default;

template <class Step>
Outcome Lobby::visit(const std::string& code, Step step) {
    const auto found = rooms_.find(code);
    if (found == rooms_.end()) return refusal::no_such_room();
    Entry& entry = found->second;
    const Instant now = clock_.now();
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
    return outcome;
}

void Lobby::handle(const ParticipantPtr& who, const Command& command) {
    if (who->finished()) return;
    const auto table = who->table();
    if (const auto* ping = std::get_if<command::Ping>(&command)) {
        reply(who, Pong{ping->id});
    } else if (const auto* wanted = std::get_if<command::List>(&command)) {
        reply(who, list(wanted->page));
    } else if (const auto* action = std::get_if<Action>(&command); action && table) {
        visit(table->state().code, [&](Table& at, Instant now) { at.act(who, *action, now); });
    } else if (auto refused = table ? refusal::already_in_room() : enter(who, command)) {
        reply(who, std::move(*refused));
    }
}

void Lobby::disconnect(const ParticipantPtr& who) {
    if (const auto table = who->table()) {
        visit(table->state().code, [&](Table& at, Instant now) { at.disconnect(who, now); });
    }
}

void Lobby::call_off(const ParticipantPtr& who, EndReason reason) {
    if (const auto table = who->table()) {
        visit(table->state().code, [&](Table& at, Instant now) { at.call_off(reason, now); });
    }
}

void Lobby::wake() {
    armed_for_.reset();
    const Instant now = clock_.now();
    while (!sleepers_.empty() && sleepers_.begin()->first.first <= now) {
        visit(sleepers_.begin()->second->table->state().code, [](Table&, Instant) {});
    }
    arm();
}

void Lobby::close() {
    pairing_.clear();
    listed_.clear();
    sleepers_.clear();
    for (auto& [code, entry] : std::exchange(rooms_, {})) {
        entry.table->close(refusal::shutting_down());
    }
}

void Lobby::reply(const ParticipantPtr& who, Message message) {
    if (const auto table = who->table()) {
        table->reply(who, std::move(message));
    } else if (!who->finished()) {
        who->deliver(Outgoing(message));
    }
}

Outcome Lobby::enter(const ParticipantPtr& who, const Command& command) {
    return std::visit(Overloaded{
                          [&](const command::Join& join) {
                              if (!join.room) return pair(who, join.name);
                              return visit(*join.room, [&](Table& at, Instant now) {
                                  return at.seat(who, join.name, now);
                              });
                          },
                          [&](const command::Create& wanted) {
                              return create(who, wanted, options_.pair_into_any_room);
                          },
                          [&](const command::Watch& watch) {
                              return visit(watch.room, [&](Table& at, Instant now) {
                                  at.watch(who, watch.name, now);
                              });
                          },
                          [&](const command::Resume& resume) {
                              return visit(resume.room, [&](Table& at, Instant now) {
                                  return at.resume(who, resume.token, now);
                              });
                          },
                          [](const auto&) { return Outcome(refusal::not_seated()); },
                      },
                      command);
}

Outcome Lobby::pair(const ParticipantPtr& who, const std::string& name) {
    for (auto next = pairing_.begin(); next != pairing_.end();) {
        // Visiting may take this room out of the index.
        const std::string code = (next++)->second->table->state().code;
        const Outcome refused =
            visit(code, [&](Table& at, Instant now) { return at.seat(who, name, now); });
        if (!refused) return std::nullopt;
    }
    return create(who, {name, std::nullopt, {.listed = true}}, true);
}

Outcome Lobby::create(const ParticipantPtr& who, const command::Create& create,
                      bool pairs_strangers) {
    if (create.room && rooms_.contains(*create.room)) return refusal::room_exists();
    if (options_.max_rooms != 0 && rooms_.size() >= options_.max_rooms) {
        spdlog::warn("turned a player away: all {} rooms are in use", rooms_.size());
        return refusal::relay_full();
    }
    std::string code = create.room.value_or("");
    while (code.empty() || rooms_.contains(code)) code = new_room_code();

    Entry& entry = rooms_[code];
    entry = {std::make_shared<Table>(Room(code, create.settings, options_.grace), journal_),
             next_serial_++, pairs_strangers};
    spdlog::info("room {}: opened ({} in use)", code, rooms_.size());
    Outcome outcome = entry.table->seat(who, create.name, clock_.now());
    refile(entry);
    return outcome;
}

void Lobby::refile(Entry& entry) {
    const std::shared_ptr<Table> table = entry.table;
    const RoomState& state = table->state();
    // Nobody wants to be sent to an opponent who is not there.
    const bool waiting = state.status() == Status::waiting && table->has_connected_player();
    const bool deserted = table->is_deserted();
    const bool playing = state.status() == Status::playing && !deserted;

    file_if(waiting && entry.pairs_strangers, pairing_, entry.serial, &entry);
    file_if(waiting && state.settings.listed, listed_, {Status::waiting, entry.serial}, &entry);
    file_if(playing && state.settings.listed, listed_, {Status::playing, entry.serial}, &entry);
    set_wake(entry, deserted ? std::nullopt : table->room().next_wake());
    if (!deserted) return;

    table->close(refusal::room_closed());
    rooms_.erase(state.code);
    spdlog::info("room {}: closed ({} in use)", state.code, rooms_.size());
}

void Lobby::set_wake(Entry& entry, std::optional<Instant> when) {
    if (entry.wake_at == when) return;
    if (entry.wake_at) sleepers_.erase({*entry.wake_at, entry.serial});
    if (when) sleepers_[{*when, entry.serial}] = &entry;
    entry.wake_at = when;
    arm();
}

/// Waking early is harmless, so the timer is only ever brought forward.
void Lobby::arm() {
    if (sleepers_.empty()) return;
    const Instant first = sleepers_.begin()->first.first;
    if (armed_for_ && *armed_for_ <= first) return;
    armed_for_ = first;
    clock_.wake_at(first);
}

RoomList Lobby::list(int page) const {
    RoomList list;
    list.pages =
        std::max(1, static_cast<int>((listed_.size() + rooms_per_page - 1) / rooms_per_page));
    list.page = std::clamp(page, 0, list.pages - 1);
    auto next = std::next(listed_.begin(), list.page * static_cast<std::ptrdiff_t>(rooms_per_page));
    for (; next != listed_.end() && list.rooms.size() < rooms_per_page; ++next) {
        list.rooms.push_back(summarise(*next->second->table));
    }
    return list;
}

}  // namespace gomoku
