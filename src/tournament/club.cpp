#include "club.hpp"

#include <ranges>
#include <stdexcept>

#include "gomoku/core/overloaded.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/protocol/limits.hpp"

namespace gomoku {

void Club::put(const ClubRow& row) {
    std::visit(Overloaded{
                   [&](const ClubHead& head) { head_ = head; },
                   [&](const Member& added) {
                       erase_member(added.id);
                       members_[added.id] = added;
                       for (const std::string& device : added.devices)
                           by_device_[device] = added.id;
                       names_.insert(lower_case(added.name));
                   },
                   [&](const TournamentHead& head) {
                       static_cast<TournamentHead&>(tournaments_[head.code]) = head;
                   },
                   [&](const EntrantRow& entry) {
                       changed(entry.tournament).entrants[entry.entrant.member] = entry.entrant;
                   },
                   [&](const BoardRow& board) { put_board(board); },
                   [&](const Challenge& challenge) {
                       Challenge& kept = challenges_[challenge.pairing.room];
                       replace_result(kept.pairing, challenge.pairing, {});
                       kept = challenge;
                   },
                   [&](const ChatEntry& line) { chat_[line.number] = line; },
                   [&](const HomeworkDraft& draft) { homework_draft_ = draft; },
                   [&](const AssignmentHead& head) {
                       static_cast<AssignmentHead&>(assignments_[head.id]) = head;
                   },
                   [&](const WorkRow& work) { put_work(work); },
               },
               row);
}

void Club::erase(const ClubRow& row) {
    std::visit(
        Overloaded{
            [&](const Member& gone) { erase_member(gone.id); },
            [&](const TournamentHead& head) {
                for (const Pairing& each : changed(head.code).played | std::views::join)
                    replace_result(each, {}, {});
                tournaments_.erase(head.code);
            },
            [&](const EntrantRow& entry) {
                changed(entry.tournament).entrants.erase(entry.entrant.member);
            },
            [&](const Challenge& challenge) {
                replace_result(challenges_.at(challenge.pairing.room).pairing, {}, {});
                challenges_.erase(challenge.pairing.room);
            },
            [&](const ChatEntry& line) { chat_.erase(line.number); },
            [&](const AssignmentHead& head) { assignments_.erase(head.id); },
            [&](const WorkRow& work) { assignments_.at(work.assignment).work.erase(work.member); },
            [](const auto&) { throw std::logic_error("that row cannot be erased"); },
        },
        row);
}

const Standings& Club::standings(const Tournament& of) const {
    return standings_.try_emplace(of.code, of).first->second;
}

const Member* Club::member(MemberId id) const {
    const auto found = members_.find(id);
    return found == members_.end() ? nullptr : &found->second;
}

const Member* Club::member_with(const std::string& player) const {
    const auto found = by_device_.find(player);
    return found == by_device_.end() ? nullptr : member(found->second);
}

const Organiser* Club::organiser_with(const std::string& player) const {
    const auto found = std::ranges::find(head_.organisers, player, &Organiser::player);
    return found == head_.organisers.end() ? nullptr : &*found;
}

const Tournament* Club::tournament(const std::string& code) const {
    const auto found = tournaments_.find(code);
    return found == tournaments_.end() ? nullptr : &found->second;
}

const Assignment* Club::assignment(int id) const {
    const auto found = assignments_.find(id);
    return found == assignments_.end() ? nullptr : &found->second;
}

int Club::homework_left(MemberId id) const {
    int left = 0;
    for (const Assignment& each : assignments_ | std::views::values) left += each.left_for(id);
    return left;
}

std::string Club::name_of(MemberId id) const {
    const Member* found = member(id);
    return found ? found->name : "";
}

std::vector<std::string> Club::names_of(const std::vector<MemberId>& ids) const {
    std::vector<std::string> names;
    for (const MemberId id : ids) names.push_back(name_of(id));
    return names;
}

std::string Club::unused_name(const std::string& name, MemberId for_member) const {
    const auto is_taken = [&, own = lower_case(name_of(for_member))](const std::string& lower) {
        return lower != own && names_.contains(lower);
    };
    std::string tried = name;
    for (int number = 2; is_taken(lower_case(tried)); ++number) {
        const std::string suffix = " (" + std::to_string(number) + ")";
        tried = to_utf8(from_utf8(name).substr(0, max_name_length - suffix.size())) + suffix;
    }
    return tried;
}

Tournament& Club::changed(const std::string& code) {
    const auto found = tournaments_.find(code);
    if (found == tournaments_.end()) throw std::runtime_error("a tournament is missing");
    standings_.erase(code);
    ++found->second.revision;
    return found->second;
}

void Club::put_board(const BoardRow& row) {
    const auto& [code, round, board] = row.place;
    auto standings = standings_.extract(code);
    std::vector<Round>& played = changed(code).played;
    if (round == std::ssize(played) + 1) {
        // Only the latest round is on the wall.
        for (Pairing& earlier :
             played | std::views::drop(std::max(round - 2, 0)) | std::views::join)
            std::string().swap(earlier.position);
        played.emplace_back();
    }
    if (round < 1 || round > std::ssize(played)) throw std::runtime_error("a round is missing");
    Round& boards = played[round - 1];
    if (board == std::ssize(boards) + 1) boards.emplace_back();
    if (board < 1 || board > std::ssize(boards)) throw std::runtime_error("a board is missing");
    replace_result(boards[board - 1], row.pairing, code);
    if (standings && boards[board - 1].players == row.pairing.players) {
        standings.mapped().update(round, board, row.pairing);
        standings_.insert(std::move(standings));
    }
    boards[board - 1] = row.pairing;
}

void Club::put_work(const WorkRow& row) {
    const auto found = assignments_.find(row.assignment);
    if (found == assignments_.end() || row.puzzles.size() > found->second.puzzles.size())
        throw std::runtime_error("an assignment is missing");
    found->second.work[row.member] = row.puzzles;
}

void Club::erase_member(MemberId id) {
    const auto gone = members_.extract(id);
    if (!gone) return;
    for (const std::string& device : gone.mapped().devices) by_device_.erase(device);
    names_.erase(lower_case(gone.mapped().name));
}

void Club::replace_result(const Pairing& old, const Pairing& next, const std::string& code) {
    last_result_ = std::max(last_result_, next.finished);
    if (head_.standalone) return;
    if (old.is_rated()) ratings_.erase(old.finished);
    if (!next.is_rated()) return;
    ratings_.put({next.finished,
                  {next.players[0], next.players[1]},
                  {next.points[0], next.points[1]},
                  next.game,
                  code});
}

}  // namespace gomoku
