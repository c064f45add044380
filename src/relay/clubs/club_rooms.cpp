#include "club_rooms.hpp"

#include <algorithm>
#include <array>

#include "relay/rooms/seating.hpp"
#include "relay/secrets.hpp"

namespace gomoku {
namespace {

constexpr std::size_t hosted_code_length = 12;
constexpr std::size_t chat_lines_kept = 500;
constexpr std::chrono::minutes challenge_lasts{10};
/// For a room that nobody comes to, where nobody forfeits.
constexpr std::chrono::days unused_room_lasts{max_days};

const Pairing& pairing_at(const Club& club, const BoardPlace& place, const std::string& room) {
    if (place.tournament.empty()) return club.challenges().at(room).pairing;
    return *club.tournament(place.tournament)->pairing(place.round, place.board);
}

const Settings& settings_at(const Club& club, const BoardPlace& place, const std::string& room) {
    if (place.tournament.empty()) return club.challenges().at(room).settings;
    return club.tournament(place.tournament)->settings;
}

/// By seat; empty for a member who has none.
std::vector<std::string> latest_devices(const Club& club, const Pairing& pairing) {
    std::vector<std::string> devices;
    for (const MemberId id : pairing.players) {
        const Member* member = club.member(id);
        devices.push_back(member && !member->devices.empty() ? member->devices.back() : "");
    }
    return devices;
}

std::optional<Millis> wait_for(const Club& club, const BoardPlace& place, const Pairing& pairing) {
    if (place.tournament.empty()) {
        const std::optional<int> days = settings_at(club, place, pairing.room).days;
        return days ? Millis(std::chrono::days(*days)) : challenge_lasts;
    }
    const int seconds = club.tournament(place.tournament)->wait_s;
    if (seconds == 0 || is_on_real_board(club, pairing)) return std::nullopt;
    return std::chrono::seconds(seconds);
}

std::vector<double> points_for(const Result& result) {
    if (result.winner)
        return result.winner == Seat{0} ? std::vector{1.0, 0.0} : std::vector{0.0, 1.0};
    return std::vector(2, result.reason == EndReason::draw ? 0.5 : 0.0);
}

/// One who is there ranks above one who has been, and that above one who never came.
int attendance(const RoomState& room, Seat seat, bool has_left) {
    const Player* player = room.player(seat);
    if (player && player->presence == Presence::connected) return 2;
    return player || has_left ? 1 : 0;
}

}  // namespace

bool is_on_real_board(const Club& club, const Pairing& pairing) {
    return std::ranges::any_of(pairing.players, [&](MemberId id) {
        return club.member(id) && !club.member(id)->card_used;
    });
}

ClubRooms::Hosted::Hosted(ClubRooms& owner, const Key& key, BoardPlace at)
    : place(std::move(at)), timer(owner.scheduler_, [&owner, key] { owner.on_wait_over(key); }) {}

void ClubRooms::reopen() {
    for (const auto& [code, club] : clubs_.all()) {
        for (const auto& [room, challenge] : club.challenges()) host(club, {}, challenge.pairing);
        for (const auto& [name, tournament] : club.tournaments()) {
            const int round = tournament.round();
            for (int board = 1; const Pairing* each = tournament.pairing(round, board); ++board)
                host(club, {name, round, board}, *each);
        }
        follow_club(club);
    }
    for (const std::string& code : rooms_.codes()) {
        const LiveRoom* room = rooms_.find(code);
        if (room->is_hosted() && !pairing_in(room->state())) rooms_.close(code);
    }
}

bool ClubRooms::has_started(const Pairing& pairing) const {
    const LiveRoom* room = find(pairing.room);
    return room && room->state().game;
}

std::optional<Millis> ClubRooms::wait_left(const Club& club, const std::string& code) const {
    const auto found = hosted_.find({club.head().code, code});
    if (found == hosted_.end() || !found->second.wait) return std::nullopt;
    return found->second.timer.time_left();
}

std::vector<ClubGame> ClubRooms::open_games(const Club& club) const {
    std::vector<ClubGame> games;
    for_each_open(club, [&](const BoardPlace& place, const Pairing& pairing) {
        games.push_back({place, pairing});
    });
    return games;
}

void ClubRooms::for_each_open(
    const Club& club, const std::function<void(const BoardPlace&, const Pairing&)>& visit) const {
    const std::string& code = club.head().code;
    for (auto next = hosted_.lower_bound({code, ""});
         next != hosted_.end() && next->first.first == code; ++next) {
        visit(next->second.place, pairing_at(club, next->second.place, next->first.second));
    }
}

Outcome ClubRooms::check_space(std::size_t rooms, const Origin* origin,
                               unsigned Origin::* counter) const {
    const LobbyOptions& options = services_.options;
    if (rooms_.is_shut_down()) return refusal::shutting_down();
    if (options.max_rooms != 0 && rooms_.size() + rooms > options.max_rooms)
        return refusal::relay_full();
    if (origin && options.max_per_address != 0 &&
        origin->*counter + rooms > options.max_per_address)
        return refusal::too_many_rooms();
    return std::nullopt;
}

std::string ClubRooms::new_room_code() const {
    return new_code(services_.options.code_initials, hosted_code_length);
}

void ClubRooms::open(const Club& club, const ClubGame& game,
                     const std::shared_ptr<Origin>& origin) {
    const auto& [place, pairing] = game;
    Settings settings = settings_at(club, place, pairing.room);
    settings.listed = false;
    settings.chat = has_chat(club);
    settings.opener.reset();
    const RoomPolicy policy{.reserved = {Seat{0}, Seat{1}},
                            .opener = Seat{0},
                            .take_backs = false,
                            .rematches = false,
                            .creator_powers = false,
                            .club = club.head().code,
                            .tournament = place.tournament};
    rooms_.open(Room(pairing.room, settings, services_.options.grace, policy),
                {.prepared = true, .players = latest_devices(club, pairing)},
                ScopedCount(origin, place.tournament.empty() ? &Origin::rooms : &Origin::boards),
                [&](LiveRoom& room, Instant now) { services_.checkpointer.save(room, now); });
    host(club, place, pairing);
}

void ClubRooms::close(const std::string& code, const Refusal& why) {
    if (rooms_.contains(code)) rooms_.close(code, why);
}

bool ClubRooms::close_boards(const Club& club, const std::string& tournament, std::size_t most) {
    const std::string& code = club.head().code;
    auto next = hosted_.lower_bound({code, ""});
    while (next != hosted_.end() && next->first.first == code) {
        const auto& [key, hosted] = *next++;
        if (hosted.place.tournament != tournament) continue;
        if (most-- == 0) return false;
        close(std::string(key.second), refusal::board_closed());
    }
    return true;
}

void ClubRooms::cancel_challenge(const Club& club, const std::string& code) {
    const Challenge challenge = club.challenges().at(code);
    close(code, refusal::challenge_closed());
    clubs_.erase(club, challenge);
}

void ClubRooms::decide(const Club& club, ClubGame game, std::vector<double> points, bool forfeit) {
    const std::string room = game.pairing.room;
    const bool was_decided = game.pairing.is_decided();
    const bool is_challenge = game.place.tournament.empty();
    game.pairing.points = std::move(points);
    game.pairing.forfeit = forfeit;
    record(club, std::move(game));
    if (!was_decided)
        close(room, is_challenge ? refusal::challenge_closed() : refusal::board_closed());
}

void ClubRooms::follow_club(const Club& club) {
    for (const ClubGame& game : open_games(club)) {
        const Pairing& pairing = game.pairing;
        rooms_.update(pairing.room, [&](LiveRoom& room, Instant now) {
            Seating(room, now).follow_club(latest_devices(club, pairing), has_chat(club));
        });
        const auto found = hosted_.find({club.head().code, pairing.room});
        if (found != hosted_.end() && found->second.wait != wait_for(club, game.place, pairing))
            start_wait(club, found->second, pairing);
    }
}

void ClubRooms::erase_chat(const Club& club, const std::string& name) {
    for (const ClubGame& game : open_games(club)) {
        rooms_.update(game.pairing.room,
                      [&](LiveRoom& room, Instant now) { Seating(room, now).erase_chat(name); });
    }
}

std::optional<RoomAccess> ClubRooms::access(const RoomState& room,
                                            const std::string& player) const {
    const Pairing* pairing = pairing_in(room);
    if (!pairing || !may_see(room.policy.club, room.policy.tournament, player)) return std::nullopt;
    const Member* member = clubs_.find(room.policy.club)->member_with(player);
    if (!member) return RoomAccess{};
    const auto seat = pairing->seat_of(member->id);
    return RoomAccess{seat ? std::optional(Seat{*seat}) : std::nullopt, member->name, member->bot};
}

/// The games of a tournament that stood alone outlive it, as any others do their rooms.
bool ClubRooms::may_see(const std::string& club, const std::string& tournament,
                        const std::string& player) const {
    if (club == tournament) return true;
    const Club* found = clubs_.find(club);
    return found && role_in(*found, found->tournament(tournament), player) != Role::stranger;
}

std::optional<Refusal> ClubRooms::objection_to_chat(const RoomState& room,
                                                    const std::string& player) const {
    const Club& club = *clubs_.find(room.policy.club);
    if (const Member* member = club.member_with(player); member && member->silenced)
        return refusal::silenced();
    if (role_in(club, nullptr, player) == Role::stranger) return refusal::chat_off();
    return std::nullopt;
}

void ClubRooms::on_chat(const RoomState& room, const std::string& player, const ChatLine& line) {
    const Club& club = *clubs_.find(room.policy.club);
    const Member* member = club.member_with(player);
    const int number = club.chat().empty() ? 1 : club.chat().rbegin()->first + 1;
    clubs_.put(club, ChatEntry{number, clubs_.calendar_ms(), member ? member->id : 0,
                               member ? "" : line.name, line.text, pairing_in(room)->players});
    if (club.chat().size() > chat_lines_kept) clubs_.erase(club, club.chat().begin()->second);
}

void ClubRooms::on_event(const RoomState& room, const Event& event) {
    const bool is_move =
        std::holds_alternative<event::Moved>(event) || std::holds_alternative<event::Chosen>(event);
    observer_(room.policy.club, is_move);
    const auto found = is_move ? hosted_.end() : hosted_.find({room.policy.club, room.code});
    if (found == hosted_.end()) return;
    if (std::holds_alternative<event::Started>(event)) found->second.timer.set(std::nullopt);
    if (const auto* left = std::get_if<event::Left>(&event))
        found->second.has_left[left->seat.index] = true;
    const auto* over = std::get_if<event::Over>(&event);
    if (!over) return;

    ClubGame game{found->second.place, *pairing_in(room)};
    Pairing& pairing = game.pairing;
    pairing.game = over->game;
    if (!game.place.tournament.empty() && room.ply() > 0) {
        pairing.position = board_string(room);
        pairing.last = room.game->moves().back().move;
        pairing.colours = {room.game->colour_of(Seat{0}), room.game->colour_of(Seat{1})};
    }
    if (!pairing.is_decided()) {
        pairing.points = points_for(over->result);
        pairing.forfeit =
            over->result.winner ? room.ply() == 0 : over->result.reason != EndReason::draw;
    }
    record(*clubs_.find(room.policy.club), std::move(game));
}

void ClubRooms::on_closed(const RoomState& room) {
    hosted_.erase({room.policy.club, room.code});
    observer_(room.policy.club, false);
}

void ClubRooms::host(const Club& club, const BoardPlace& place, const Pairing& pairing) {
    if (!rooms_.contains(pairing.room)) return;
    const Key key{club.head().code, pairing.room};
    start_wait(club, hosted_.try_emplace(key, *this, key, place).first->second, pairing);
}

void ClubRooms::start_wait(const Club& club, Hosted& hosted, const Pairing& pairing) {
    if (has_started(pairing)) return;
    hosted.wait = wait_for(club, hosted.place, pairing);
    hosted.timer.set(services_.loop.now() + hosted.wait.value_or(unused_room_lasts));
}

void ClubRooms::on_wait_over(Key key) {
    const Club& club = *clubs_.find(key.first);
    const Hosted& hosted = hosted_.at(key);
    const ClubGame game{hosted.place, pairing_at(club, hosted.place, key.second)};
    if (game.place.tournament.empty()) return cancel_challenge(club, key.second);
    if (!hosted.wait) return close(key.second, refusal::board_closed());

    const RoomState& room = find(key.second)->state();
    const std::array came{attendance(room, Seat{0}, hosted.has_left[0]),
                          attendance(room, Seat{1}, hosted.has_left[1])};
    decide(club, game, {came[0] > came[1] ? 1.0 : 0.0, came[1] > came[0] ? 1.0 : 0.0}, true);
    for (const std::size_t seat : {0, 1}) {
        Entrant entrant =
            club.tournament(game.place.tournament)->entrants.at(game.pairing.players[seat]);
        if (came[seat] > 0 || entrant.status != EntryStatus::playing) continue;
        entrant.status = EntryStatus::absent;
        clubs_.put(club, EntrantRow{game.place.tournament, entrant});
    }
}

void ClubRooms::record(const Club& club, ClubGame game) {
    if (game.pairing.finished == 0)
        game.pairing.finished = club.next_result_time(clubs_.calendar_ms());
    if (!game.place.tournament.empty()) return clubs_.put(club, game);
    Challenge challenge = club.challenges().at(game.pairing.room);
    challenge.pairing = std::move(game.pairing);
    clubs_.put(club, challenge);
}

const Pairing* ClubRooms::pairing_in(const RoomState& room) const {
    const auto found = hosted_.find({room.policy.club, room.code});
    if (found == hosted_.end()) return nullptr;
    return &pairing_at(*clubs_.find(room.policy.club), found->second.place, room.code);
}

bool ClubRooms::has_chat(const Club& club) const {
    return club.head().chat && !services_.options.no_chat;
}

}  // namespace gomoku
