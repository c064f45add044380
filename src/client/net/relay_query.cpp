#include "gomoku/client/relay_query.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client {
namespace {

std::string other_relays(const Answer& answer) {
    if (const auto* mine = std::get_if<answer::Mine>(&answer)) return mine->elsewhere;
    if (const auto* renamed = std::get_if<answer::Renamed>(&answer)) return renamed->elsewhere;
    if (const auto* clubs = std::get_if<answer::MyClubs>(std::get_if<ClubAnswer>(&answer)))
        return clubs->elsewhere;
    const auto* forgotten = std::get_if<answer::Forgotten>(&answer);
    return forgotten ? forgotten->elsewhere : "";
}

}  // namespace

RelayQuery::RelayQuery(Network& network, Address address, Request request)
    : network_(&network), address_(std::move(address)), request_(std::move(request)) {
    if (auto* fetch = std::get_if<command::FetchGame>(&request_))
        fetch->room = fetch->game.substr(0, 1);
    ask(std::nullopt);
}

bool RelayQuery::poll() {
    if (!connection_) return true;
    for (const Connection::Received& received : connection_->receive()) {
        const auto* failure = std::get_if<Failure>(&received);
        if (failure) problem_ = *failure;
        if (failure || receive(std::get<Response>(received))) break;
    }
    if (problem_ || state_) connection_.reset();
    return !connection_;
}

bool RelayQuery::may_have_games() const {
    return problem_ || std::ranges::any_of(answers<answer::Mine>(), [](const answer::Mine& mine) {
               return !mine.rooms.empty() || !mine.games.empty();
           });
}

void RelayQuery::ask(std::optional<std::string> initial) {
    if (auto* mine = std::get_if<command::Mine>(&request_)) mine->room = initial;
    if (auto* rename = std::get_if<command::Rename>(&request_)) rename->room = initial;
    if (auto* forget = std::get_if<command::Forget>(&request_)) forget->room = initial;
    if (auto* clubs = std::get_if<command::MyClubs>(std::get_if<ClubRequest>(&request_)))
        clubs->room = initial;
    connection_ = std::make_unique<Connection>(*network_, address_, latest_protocol_version);
    connection_->request(request_);
}

bool RelayQuery::receive(const Response& response) {
    if (const auto* answer = std::get_if<Answer>(&response)) {
        if (std::holds_alternative<answer::Probe>(*answer)) return false;
        answers_.push_back(*answer);
        ask_next(other_relays(*answer));
        return true;
    }
    const auto* message = std::get_if<Message>(&response);
    if (!message) problem_ = refusal::newer_room();
    if (const auto* refused = std::get_if<Refusal>(message)) problem_ = as_understood(*refused);
    if (const auto* state = std::get_if<Snapshot>(message)) state_ = *state;
    return problem_ || state_;
}

void RelayQuery::ask_next(const std::string& elsewhere) {
    if (answers_.size() == 1) unasked_ = elsewhere;
    std::erase_if(unasked_, [&](char each) { return elsewhere.find(each) == std::string::npos; });
    connection_.reset();
    if (unasked_.empty()) return;
    const char initial = unasked_.front();
    std::erase(unasked_, initial);
    ask(std::string{initial});
}

}  // namespace gomoku::client
