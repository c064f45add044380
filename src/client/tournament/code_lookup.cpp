#include "gomoku/client/code_lookup.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/protocol/room_code.hpp"

namespace gomoku::client {

bool may_be_club_code(std::string_view typed) {
    const std::string code = canonical_club_code(typed).value_or("");
    const auto is_plain = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'); };
    return std::ranges::all_of(code, is_plain) &&
           (code.size() == tournament_code_length || code.size() == short_card_length ||
            code.size() == card_length);
}

CodeLookup::CodeLookup(Network& network, PlayerKey player, const std::string& typed, bool is_card,
                       std::string name)
    : network_(network),
      player_(std::move(player)),
      name_(std::move(name)),
      room_(is_card ? "" : canonical_room_code(typed).value_or("")),
      code_(canonical_club_code(typed).value_or("")),
      is_card_(is_card || code_.size() != tournament_code_length) {
    if (room_.empty()) {
        ask_about_clubs();
    } else {
        query_.emplace(network_, player_.address, command::Watch{"", room_, player_.key});
    }
}

bool CodeLookup::poll() {
    if (!query_->poll()) return false;
    if (!room_.empty() && is_refusal(problem(), {refusal::no_such_room})) {
        room_.clear();
        ask_about_clubs();
        return false;
    }
    conclude();
    return true;
}

void CodeLookup::ask_about_clubs() {
    query_.emplace(network_, player_.address,
                   is_card_ ? ClubRequest(command::UseCard{player_.key, code_, name_})
                            : ClubQuery(command::GetTournament{{code_, player_.key}}));
}

void CodeLookup::conclude() {
    if (problem() && std::holds_alternative<Failure>(*problem())) return;
    if (!room_.empty()) {
        found_ = {Kind::room, room_};
    } else if (!is_card_ && (!problem() || is_refusal(problem(), {refusal::not_member}))) {
        found_ = {Kind::tournament, code_};
    }
    for (const answer::Club& club : query_->club_answers<answer::Club>())
        found_ = {club.standalone ? Kind::tournament : Kind::club, club.code, club};
}

}  // namespace gomoku::client
