#include "club_admission.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"

#include "relay/rooms/guess_limit.hpp"
#include "relay/secrets.hpp"

namespace gomoku {
namespace {

constexpr std::size_t club_code_length = 12;
constexpr std::size_t most_tournaments_of_a_club = 200;
constexpr std::size_t most_organisers = 16;
constexpr int usual_wait_s = 180;

/// Through their hashes, so that the time taken says nothing of the secret.
bool is_card(const std::string& given, const std::string& card) {
    const std::string expected =
        given.size() == short_card_length ? card.substr(0, short_card_length) : card;
    return given.compare(0, short_card_length, card, 0, short_card_length) == 0 &&
           hash_of_token(given) == hash_of_token(expected);
}

const Member* member_with_card(const Club& club, const std::string& card) {
    for (const auto& [id, member] : club.members()) {
        if (is_card(card, member.card)) return &member;
    }
    return nullptr;
}

TournamentHead head_for(const command::NewTournament& wanted) {
    TournamentHead head{.title = wanted.title,
                        .format = wanted.format,
                        .rounds = wanted.format == TournamentFormat::swiss ? wanted.rounds : 0,
                        .settings = wanted.settings,
                        .automatic = wanted.automatic,
                        .pause_s = wanted.pause_s,
                        .published = wanted.club.empty()};
    head.settings.size = head.settings.rules().size;
    head.wait_s = wanted.wait_s.value_or(head.settings.days ? *head.settings.days * 24 * 60 * 60
                                                            : usual_wait_s);
    return head;
}

}  // namespace

ClubAdmission::Result ClubAdmission::run(const command::NewTournament& wanted, Origin* origin) {
    const std::string player = player_of(wanted.key);
    TournamentHead head = head_for(wanted);
    head.code = code_for(wanted.key, wanted.attempt, tournament_code_length);
    head.created = clubs_.calendar_ms();
    if (const Club* club = clubs_.find_by_tournament(head.code);
        club && club->organiser_with(player))
        return Access{*club, club->tournament(head.code), player};
    while (clubs_.find_by_tournament(head.code))
        head.code = code_for({}, {}, tournament_code_length);

    const Club* club = nullptr;
    if (wanted.club.empty()) {
        if (auto refused = check_password(wanted.password, player, origin)) return *refused;
    } else {
        Result access = clubs_.access(command::InClub{wanted.club}, player, Role::organiser);
        if (std::holds_alternative<Refusal>(access)) return access;
        club = &std::get<Access>(access).club;
        if (club->head().standalone) return refusal::clubs_only();
        if (club->tournaments().size() >= most_tournaments_of_a_club)
            return refusal::club_history_full();
    }
    if (auto refused = count_new(origin)) return *refused;
    if (!club) club = &create({.code = head.code, .standalone = true}, player, {});
    clubs_.put(*club, head);
    return Access{*club, club->tournament(head.code), player};
}

ClubAdmission::Result ClubAdmission::run(const command::NewClub& wanted, Origin* origin) {
    const std::string player = player_of(wanted.key);
    std::string code = code_for(wanted.key, wanted.attempt, club_code_length);
    if (const Club* club = clubs_.find(code); club && club->organiser_with(player))
        return Access{*club, nullptr, player};
    while (clubs_.find(code)) code = code_for({}, {}, club_code_length);
    if (auto refused = check_password(wanted.password, player, origin)) return *refused;
    if (auto refused = count_new(origin)) return *refused;
    return Access{create({code, wanted.title}, player, wanted.name), nullptr, player};
}

ClubAdmission::Result ClubAdmission::run(const command::UseCard& use, Origin* origin) {
    const auto found = look_up(use, origin);
    if (const auto* refused = std::get_if<Refusal>(&found)) return *refused;
    const auto [club, member] = std::get<CardHolder>(found);
    const std::string player = player_of(use.key);
    if (!member) return accept_invitation(*club, player, use.name);
    membership_.link(*club, member->id, player);
    return Access{*club, nullptr, player};
}

ClubReply ClubAdmission::peek(const command::UseCard& use, Origin* origin) const {
    const auto found = look_up(use, origin);
    if (const auto* refused = std::get_if<Refusal>(&found)) return *refused;
    const auto [club, member] = std::get<CardHolder>(found);
    answer::Club view{club->head().code, club->title(), club->head().standalone};
    if (member) view.you = MemberSummary{member->id, member->name};
    return view;
}

/// A whole card cannot be guessed, so a class can always scan its cards, whatever one of them
/// types.
std::variant<ClubAdmission::CardHolder, Refusal> ClubAdmission::look_up(const command::UseCard& use,
                                                                        Origin* origin) const {
    const std::string player = player_of(use.key);
    // The answer to an invitation may have been lost.
    for (const Club* own : clubs_.of_player(player)) {
        const Organiser* organiser = own->organiser_with(player);
        if (organiser && is_card(use.card, organiser->invitation)) return CardHolder{own};
    }
    const Club* club = clubs_.find_by_card(use.card);
    const Member* member = club ? member_with_card(*club, use.card) : nullptr;
    const bool is_right = member || (club && is_card(use.card, club->head().invitation));
    // A wrong whole card is refused alike whether or not its short code is right.
    if (use.card.size() != card_length) {
        GuessLimit guesses(origin, player, services_.loop.now());
        if (!guesses.may_try(use.card)) return refusal::too_many_codes();
        is_right ? guesses.on_right(use.card) : guesses.on_wrong(use.card);
    }
    if (!is_right) return refusal::no_such_card();
    return CardHolder{club, member};
}

Outcome ClubAdmission::guard_code(const std::string& tournament, const std::string& player,
                                  Origin* origin) const {
    const Club* club = clubs_.find_by_tournament(tournament);
    if (club && role_in(*club, nullptr, player) != Role::stranger) return std::nullopt;
    GuessLimit guesses(origin, player, services_.loop.now());
    if (!guesses.may_try(tournament)) return refusal::too_many_codes();
    club ? guesses.on_right(tournament) : guesses.on_wrong(tournament);
    return std::nullopt;
}

Outcome ClubAdmission::check_password(const std::string& password, const std::string& player,
                                      Origin* origin) const {
    const std::string& wanted = services_.options.host_password;
    if (wanted.empty()) return std::nullopt;
    if (password.empty()) return refusal::password_needed();
    const std::string guess = hash_of_token(as_typed(password));
    GuessLimit guesses(origin, player, services_.loop.now());
    if (!guesses.may_try(guess)) return refusal::rate_limited();
    if (guess == hash_of_token(wanted)) return std::nullopt;
    guesses.on_wrong(guess);
    return refusal::password_needed();
}

Outcome ClubAdmission::count_new(Origin* origin) const {
    const std::size_t most = services_.options.max_tournaments;
    if (most != 0 && clubs_.size() >= most) return refusal::relay_has_enough_clubs();
    if (origin && !origin->new_clubs.allows(services_.loop.now())) return refusal::too_many_clubs();
    return std::nullopt;
}

std::string ClubAdmission::code_for(const std::string& key, const std::string& attempt,
                                    std::size_t length) const {
    const std::string& initials = services_.options.code_initials;
    if (attempt.empty()) return new_code(initials, length);
    return derived_room_code(initials, std::to_string(length) + '/' + key + attempt, length);
}

const Club& ClubAdmission::create(ClubHead head, const std::string& player,
                                  const std::string& name) {
    head.organisers = {{++head.last_organiser, name, player}};
    head.invitation = clubs_.new_card();
    head.created = clubs_.calendar_ms();
    return clubs_.create(head);
}

ClubAdmission::Result ClubAdmission::accept_invitation(const Club& club, const std::string& player,
                                                       const std::string& name) {
    if (club.organiser_with(player)) return Access{club, nullptr, player};
    // The host's way back in must work even so, and the oldest key is the likeliest to be lost.
    const std::string invitation = club.head().invitation;
    if (club.head().organisers.size() == most_organisers)
        membership_.remove_organiser(club, club.head().organisers.front().id);
    ClubHead head = club.head();
    head.organisers.push_back({++head.last_organiser, name, player, invitation});
    head.invitation = clubs_.new_card();
    clubs_.put(club, head);
    return Access{club, nullptr, player};
}

}  // namespace gomoku
