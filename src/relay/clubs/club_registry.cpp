#include "club_registry.hpp"

#include <spdlog/spdlog.h>

#include "gomoku/core/text.hpp"

#include "relay/journal/archive.hpp"
#include "relay/players/game_summary.hpp"
#include "relay/secrets.hpp"
#include "tournament/stored_club.hpp"

namespace gomoku {
namespace {

const Club* found_in(const std::unordered_map<std::string, const Club*>& index,
                     const std::string& key) {
    const auto found = index.find(key);
    return found == index.end() ? nullptr : found->second;
}

std::variant<Access, Refusal> if_allowed(Access access, Role needed) {
    const Role role = role_in(access.club, access.tournament, access.player);
    if (role >= needed) return access;
    if (role == Role::stranger) return refusal::not_member();
    return needed == Role::organiser ? refusal::not_organiser() : refusal::not_entered();
}

}  // namespace

void ClubRegistry::load() {
    if (!services_.archive) return;
    const auto reader = services_.archive->open_reader();
    reader->for_each_club([&](const StoredClub& stored) {
        try {
            load_club(clubs_[stored.code], stored.checked_rows());
            set_indexed(clubs_[stored.code], true);
        } catch (const std::runtime_error& error) {
            spdlog::error("club or tournament {} is damaged, and left out ({}): run gomoku check",
                          printable(stored.code), error.what());
            clubs_.erase(stored.code);
        }
    });
    if (reader->has_erasures()) keep_erasing();
}

const Club* ClubRegistry::find(const std::string& code) const {
    const auto found = clubs_.find(code);
    return found == clubs_.end() ? nullptr : &found->second;
}

const Club* ClubRegistry::find_by_tournament(const std::string& code) const {
    return found_in(by_tournament_, code);
}

const Club* ClubRegistry::find_by_card(const std::string& card) const {
    return found_in(by_short_card_, card.substr(0, short_card_length));
}

std::vector<const Club*> ClubRegistry::of_player(const std::string& player) const {
    std::vector<const Club*> found;
    for (auto next = by_player_.lower_bound({player, ""});
         next != by_player_.end() && next->first == player; next = by_player_.upper_bound(*next)) {
        found.push_back(find(next->second));
    }
    return found;
}

std::variant<Access, Refusal> ClubRegistry::access(const command::InTournament& request,
                                                   const std::string& player, Role needed) const {
    const Club* club = find_by_tournament(request.tournament);
    if (!club) return refusal::no_such_tournament();
    return if_allowed({*club, club->tournament(request.tournament), player}, needed);
}

/// A stranger is not told whether the club exists, so its code needs no guard against guessing.
std::variant<Access, Refusal> ClubRegistry::access(const command::InClub& request,
                                                   const std::string& player, Role needed) const {
    const Club* club = find(request.club);
    if (!club) return refusal::not_member();
    return if_allowed({*club, nullptr, player}, needed);
}

std::string ClubRegistry::new_card() const {
    for (;;) {
        std::string card = new_code(services_.options.code_initials, card_length);
        if (!find_by_card(card)) return card;
    }
}

const Club& ClubRegistry::create(const ClubHead& head) {
    const Club& club = clubs_[head.code];
    put(club, head);
    return club;
}

void ClubRegistry::put(const Club& club, const ClubRow& row) {
    set_indexed(club, row, false);
    const auto* head = std::get_if<ClubHead>(&row);
    clubs_.at(head ? head->code : club.head().code).put(row);
    set_indexed(club, row, true);
    services_.archive->write([code = club.head().code, part = part_name(row),
                              json = club_row_json(row)](ArchiveWriter& archive) {
        archive.put_club_row(code, part, json);
    });
    after_change(club, row);
}

void ClubRegistry::erase(const Club& club, const ClubRow& row) {
    set_indexed(club, row, false);
    clubs_.at(club.head().code).erase(row);
    services_.archive->write([code = club.head().code, part = part_name(row)](
                                 ArchiveWriter& archive) { archive.delete_club_rows(code, part); });
    after_change(club, row);
}

void ClubRegistry::erase(const Club& club) {
    const std::string code = club.head().code;
    set_indexed(club, false);
    const auto gone = clubs_.extract(code);
    services_.archive->write([code](ArchiveWriter& archive) { archive.delete_club(code); });
    for (const auto& [tournament, unused] : club.tournaments()) observer_(code, tournament);
    observer_(code, {});
}

void ClubRegistry::after_change(const Club& club, const ClubRow& row) {
    const auto* entry = std::get_if<EntrantRow>(&row);
    const auto* board = std::get_if<BoardRow>(&row);
    const auto* head = std::get_if<TournamentHead>(&row);
    const std::string code = entry   ? entry->tournament
                             : board ? board->place.tournament
                             : head  ? head->code
                                     : "";
    const Tournament* tournament = club.tournament(code);
    if (head || !tournament || tournament->draft.empty()) return observer_(club.head().code, code);
    TournamentHead without_draft = *tournament;
    without_draft.draft.clear();
    put(club, without_draft);
}

void ClubRegistry::set_indexed(const Club& club, bool indexed) {
    set_indexed(club, club.head(), indexed);
    for (const auto& [id, member] : club.members()) set_indexed(club, member, indexed);
    for (const auto& [code, tournament] : club.tournaments())
        set_indexed(club, TournamentHead{code}, indexed);
}

void ClubRegistry::set_indexed(const Club& club, const ClubRow& row, bool indexed) {
    const ClubHead& head = club.head();
    const auto set_key = [&](auto& index, const std::string& key) {
        indexed ? void(index[key] = &club) : void(index.erase(key));
    };
    const auto set_player = [&](const std::string& player) {
        indexed ? by_player_.emplace(player, head.code)
                : by_player_.erase(by_player_.find({player, head.code}));
    };
    if (const auto* tournament = std::get_if<TournamentHead>(&row)) {
        set_key(by_tournament_, tournament->code);
    } else if (std::holds_alternative<ClubHead>(row)) {
        set_key(by_short_card_, head.invitation.substr(0, short_card_length));
        for (const Organiser& organiser : head.organisers) set_player(organiser.player);
        if (head.standalone) indexed ? ++standalone_ : --standalone_;
    } else if (const auto* named = std::get_if<Member>(&row); named && club.member(named->id)) {
        const Member& member = *club.member(named->id);
        set_key(by_short_card_, member.card.substr(0, short_card_length));
        std::ranges::for_each(member.devices, set_player);
    }
}

void ClubRegistry::erase_games(const Pairing& pairing, std::optional<std::size_t> seat) {
    std::vector<std::string> links = pairing.replaced_games;
    if (!pairing.game.empty()) links.push_back(pairing.game);
    if (links.empty()) return;
    services_.archive->write([links, seat](ArchiveWriter& archive) {
        for (const std::string& link : links) archive.queue_erasure(link, seat);
    });
    has_new_erasures_ = true;
    if (!is_erasing_) keep_erasing();
}

void ClubRegistry::keep_erasing() {
    is_erasing_ = true;
    has_new_erasures_ = false;
    services_.archive->write_in_steps(
        [](ArchiveWriter& archive) { return archive.erase_some(without_name); },
        [this] {
            is_erasing_ = false;
            if (has_new_erasures_) keep_erasing();
        });
}

}  // namespace gomoku
