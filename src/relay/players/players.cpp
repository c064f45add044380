#include "players.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"

#include "game_lists.hpp"
#include "game_summary.hpp"
#include "relay/journal/archive.hpp"
#include "relay/rooms/seat_keys.hpp"
#include "relay/rooms/seating.hpp"
#include "relay/secrets.hpp"

namespace gomoku {
namespace {

std::string with_former_name(std::string names, const std::string& name) {
    constexpr std::ptrdiff_t most_kept = 16;
    if (std::ranges::count(names, '\n') >= most_kept) names.erase(0, names.find('\n') + 1);
    return names + name + '\n';
}

}  // namespace

template <class Step>
void Players::in_live_rooms(const std::string& player, Step step) {
    for (const LiveRoom* room : index_.of(player)) {
        rooms_.update(room->state().code,
                      [&](LiveRoom& live, Instant now) { step(Seating(live, now)); });
    }
}

void Players::look_up(const std::string& key, const std::shared_ptr<Origin>& origin,
                      std::function<void(std::variant<PlayerRecord, Refusal>)> done) {
    if (key.empty()) return done(PlayerRecord{});
    const std::string id = hash_of_token(key);
    auto finish = [this, origin, done = std::move(done)](std::optional<PlayerRecord> record) {
        if (!record) return done(refusal::unavailable());
        if (!record->name && origin && origin->new_players.is_spent(services_.loop.now())) {
            return done(refusal::too_many_players());
        }
        record->unfinished_games +=
            unfinished_in(index_.of(record->id), record->id, services_.loop.now()).size();
        done(std::move(*record));
    };
    if (!services_.archive) return finish(PlayerRecord{id, ""});
    services_.archive->read(
        [id](ArchiveReader& archive) {
            const auto row = archive.player(id);
            return PlayerRecord{id, row ? std::optional(row->name) : std::nullopt,
                                static_cast<std::size_t>(archive.count_unfinished(id)),
                                row ? row->former_names : ""};
        },
        std::move(finish));
}

void Players::remember(const PlayerRecord& record, const std::string& name, Origin* origin) {
    if (record.id.empty() || record.name == name || !services_.archive) return;
    if (!record.name && origin) origin->new_players.allows(services_.loop.now());
    services_.archive->write([id = record.id, row = PlayerRow{name, record.former_names}](
                                 ArchiveWriter& archive) { archive.put_player(id, row); });
}

void Players::list_games(const command::Mine& mine, const Done& done) {
    const std::string id = hash_of_token(mine.key);
    const int page = std::max(mine.page, 0);
    const auto live_now = [this, id] {
        return unfinished_in(index_.of(id), id, services_.loop.now());
    };
    // Live rooms are listed before and after the read, since one may sleep or wake meanwhile.
    auto finish = [this, done, id, page, live_now,
                   before = live_now()](std::optional<StoredLists> stored) {
        if (!stored) return done(refusal::unavailable());
        answer::Mine lists = merge_lists(std::move(*stored), before, live_now(), page);
        const auto is_hidden = [&](const GameSummary& game) {
            return !services_.host->may_see(game.club, game.tournament, id);
        };
        std::erase_if(lists.rooms, is_hidden);
        std::erase_if(lists.games, is_hidden);
        lists.elsewhere = elsewhere();
        done(std::move(lists));
    };
    if (!services_.archive) return finish(StoredLists{});
    const std::int64_t now_ms = services_.loop.calendar_ms();
    services_.archive->read(
        [=](ArchiveReader& archive) { return read_lists(archive, id, page, now_ms); },
        std::move(finish));
}

void Players::fetch_game(const command::FetchGame& fetch, std::chrono::minutes utc_offset,
                         const Done& done) const {
    if (!services_.archive) return done(refusal::no_such_game());
    const std::string id = player_of(fetch.key);
    services_.archive->read(
        [link = upper_case(fetch.game), id, utc_offset](ArchiveReader& archive) {
            const auto row = archive.game(link, id);
            return row ? std::optional(read_game(*row, utc_offset)) : std::nullopt;
        },
        [this, id, done](auto found) {
            if (!found) return done(refusal::unavailable());
            if (!*found) return done(refusal::no_such_game());
            const RoomPolicy& policy = (*found)->state.policy;
            services_.host->may_see(policy.club, policy.tournament, id)
                ? done(std::move(**found))
                : done(refusal::not_member());
        });
}

void Players::rename(const command::Rename& request, const std::shared_ptr<Origin>& origin,
                     const Done& done) {
    look_up(request.key, origin, [this, origin, done, name = request.name](const auto& found) {
        if (const auto* refused = std::get_if<Refusal>(&found)) return done(*refused);
        auto record = std::get<PlayerRecord>(found);
        record.former_names = with_former_name(record.former_names, record.name.value_or(""));
        remember(record, name, origin.get());
        in_live_rooms(record.id, [&](Seating seating) { seating.rename(record.id, name); });
        done(answer::Renamed{elsewhere()});
    });
}

void Players::forget(const std::string& player, const Done& done) {
    if (rooms_.is_shut_down()) return done(refusal::shutting_down());
    in_live_rooms(player, [&](Seating seating) { seating.forget(player); });
    if (!services_.archive) return done(answer::Forgotten{elsewhere()});
    services_.archive->read(
        [player](ArchiveReader& archive) { return archive.any_room_of(player); },
        [this, player, done](const auto& asleep) {
            if (!asleep) return done(refusal::unavailable());
            if (!*asleep) {
                return index_.of(player).empty() ? erase_from_archive(player, done)
                                                 : forget(player, done);
            }
            sleeping_.with_room(**asleep, [this, player, done](const Outcome& failure) {
                failure ? done(*failure) : forget(player, done);
            });
        });
}

void Players::erase_from_archive(const std::string& player, const Done& done) {
    services_.archive->write_in_steps(
        [player](ArchiveWriter& archive) { return archive.forget_some(player, without_own_name); },
        [this, done] { done(answer::Forgotten{elsewhere()}); });
}

std::string Players::elsewhere() const {
    return other_initials(services_.options.code_initials);
}

}  // namespace gomoku
