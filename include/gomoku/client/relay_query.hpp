#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/problem.hpp"

namespace gomoku::client {

/// One request outside a room. `mine`, `my_clubs`, `rename` and `forget` go to every relay behind
/// the address in turn, and `game` to the one that has it. No call waits for the network.
class RelayQuery {
public:
    RelayQuery(Network& network, Address address, Request request);

    /// Takes in what has arrived. Returns whether the query is finished.
    bool poll();

    const Address& address() const { return address_; }
    /// Set unless every relay that was to be asked has answered.
    const std::optional<Problem>& problem() const { return problem_; }
    /// What a `watch` was answered with.
    const std::optional<Snapshot>& state() const { return state_; }

    /// Those of one kind, one for each relay that has answered.
    template <class Kind>
    std::vector<Kind> answers() const {
        std::vector<Kind> found;
        for (const Answer& answer : answers_) {
            if (const auto* wanted = std::get_if<Kind>(&answer)) found.push_back(*wanted);
        }
        return found;
    }

    template <class Kind>
    std::vector<Kind> club_answers() const {
        std::vector<Kind> found;
        for (const ClubAnswer& answer : answers<ClubAnswer>()) {
            if (const auto* wanted = std::get_if<Kind>(&answer)) found.push_back(*wanted);
        }
        return found;
    }

    /// For a finished `mine`: false only if it is certain that the player has no game.
    bool may_have_games() const;

private:
    void ask(std::optional<std::string> initial);
    /// Returns whether the connection has done its work.
    bool receive(const Response& response);
    void ask_next(const std::string& elsewhere);

    Network* network_;
    Address address_;
    Request request_;
    std::unique_ptr<Connection> connection_;
    /// The code initials of the relays still to ask.
    std::string unasked_;
    std::vector<Answer> answers_;
    std::optional<Snapshot> state_;
    std::optional<Problem> problem_;
};

}  // namespace gomoku::client
