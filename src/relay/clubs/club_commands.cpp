#include "club_commands.hpp"

#include <algorithm>
#include <array>

#include "relay/secrets.hpp"

namespace gomoku {
namespace {

constexpr std::size_t most_challenges = 50'000;
/// Undecided ones of one member's, so that nobody's list can be flooded.
constexpr int most_open_challenges = 16;
constexpr std::size_t most_removed_players = 256;

}  // namespace

ClubReply ClubCommands::run(const Access& access, const command::AddMembers& add) {
    const Club& club = access.club;
    std::vector<MemberId> added;
    for (const auto& [id, member] : club.members()) {
        if (!add.attempt.empty() && member.attempt == add.attempt) added.push_back(id);
    }
    if (!added.empty()) return views_.cards(access, added);

    const Tournament* own = club.head().standalone ? club.tournament(club.head().code) : nullptr;
    if (own && own->status() == Status::over) return refusal::tournament_over();
    if (!membership_.make_space(club, add.names.size()))
        return own ? refusal::tournament_full() : refusal::club_full();
    for (const std::string& name : add.names) {
        added.push_back(membership_.add(club, {.name = name, .attempt = add.attempt}));
        if (own) membership_.enter(club, *own, added.back(), EntryStatus::playing);
    }
    return views_.cards(access, added);
}

ClubReply ClubCommands::run(const Access& access, const command::SetMember& change) {
    const Club& club = access.club;
    if (!club.member(change.member)) return refusal::no_such_member();
    Member member = *club.member(change.member);
    if (change.name) member.name = club.unused_name(*change.name, member.id);
    member.silenced = change.silenced.value_or(member.silenced);
    clubs_.put(club, member);
    rooms_.follow_club(club);
    return views_.club(access);
}

ClubReply ClubCommands::run(const Access& access, const command::Reissue& reissue) {
    const Club& club = access.club;
    if (!club.member(reissue.member)) return refusal::no_such_member();
    Member member = *club.member(reissue.member);
    member.card = clubs_.new_card();
    member.devices.clear();
    member.card_used = false;
    clubs_.put(club, member);
    rooms_.follow_club(club);
    return views_.cards(access, {member.id});
}

ClubReply ClubCommands::run(const Access& access, const command::RemoveMember& remove) {
    const Club& club = access.club;
    const Member* member = club.member(remove.member);
    if (!member) return refusal::no_such_member();
    if (club.head().standalone) {
        ClubHead head = club.head();
        for (const std::string& device : member->devices) {
            if (club.organiser_with(device)) continue;
            if (head.removed.size() == most_removed_players)
                head.removed.erase(head.removed.begin());
            head.removed.push_back(device);
        }
        clubs_.put(club, head);
    }
    membership_.remove(club, remove.member);
    return views_.club(access);
}

ClubReply ClubCommands::run(const Access& access, const command::SetClub& change) {
    if (change.chat == true && services_.options.no_chat) return refusal::no_chat_on_relay();
    ClubHead head = access.club.head();
    head.title = change.title.value_or(head.title);
    head.chat = change.chat.value_or(head.chat);
    clubs_.put(access.club, head);
    rooms_.follow_club(access.club);
    return views_.club(access);
}

ClubReply ClubCommands::run(const Access& access, const command::RemoveOrganiser& remove) {
    const std::vector<Organiser>& organisers = access.club.head().organisers;
    if (std::ranges::count(organisers, remove.organiser, &Organiser::id) == 0)
        return refusal::no_such_member();
    if (organisers.size() == 1) return refusal::last_organiser();
    membership_.remove_organiser(access.club, remove.organiser);
    return views_.club(access);
}

ClubReply ClubCommands::run(const Access& access, const command::DeleteClub& /*erase*/) {
    membership_.erase(access.club);
    return answer::Done{};
}

ClubReply ClubCommands::run(const Access& access, const command::SignOut& /*sign_out*/) {
    if (access.club.head().standalone) return refusal::clubs_only();
    membership_.unlink(access.club, access.player);
    return answer::Done{};
}

ClubReply ClubCommands::run(const Access& access, const command::Challenge& challenge) {
    const Club& club = access.club;
    if (club.head().standalone) return refusal::clubs_only();
    if (!access.member()) return refusal::not_member();
    std::vector<MemberId> players{access.member()->id, challenge.member};
    if (!club.member(players[1]) || players[0] == players[1]) return refusal::no_such_member();

    std::array<int, 2> open{};
    for (const auto& [place, pairing] : rooms_.open_games(club)) {
        if (!place.tournament.empty() || pairing.is_decided()) continue;
        for (const std::size_t i : {0, 1}) open[i] += pairing.seat_of(players[i]) ? 1 : 0;
        if (std::ranges::is_permutation(pairing.players, players) && !rooms_.has_started(pairing))
            return views_.club(access);
    }
    if (std::ranges::max(open) >= most_open_challenges) return refusal::too_many_challenges();
    if (club.challenges().size() >= most_challenges) return refusal::club_history_full();
    if (auto refused = rooms_.check_space(1, access.origin.get(), &Origin::rooms)) return *refused;

    const Opener opener = challenge.settings.opener.value_or(Opener::random);
    if (opener == Opener::other || (opener == Opener::random && new_seed() % 2 == 0))
        std::swap(players[0], players[1]);
    const Pairing pairing{.players = players, .room = rooms_.new_room_code()};
    Challenge row{pairing, access.member()->id, challenge.settings};
    row.settings.size = row.settings.rules().size;
    clubs_.put(club, row);
    rooms_.open(club, {{}, pairing}, access.origin);
    return views_.club(access);
}

ClubReply ClubCommands::run(const Access& access, const command::CancelChallenge& cancel) {
    const auto found = access.club.challenges().find(cancel.room);
    if (found == access.club.challenges().end()) return views_.club(access);
    const Pairing& pairing = found->second.pairing;
    if (!access.member() || !pairing.seat_of(access.member()->id)) return refusal::not_seated();
    if (pairing.is_decided() || rooms_.has_started(pairing)) return refusal::already_started();
    rooms_.cancel_challenge(access.club, cancel.room);
    return views_.club(access);
}

}  // namespace gomoku
