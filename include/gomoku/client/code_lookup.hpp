#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gomoku/client/player_keys.hpp"
#include "gomoku/client/relay_query.hpp"

namespace gomoku::client {

/// Whether a typed code has the form of a tournament's, or of a card's.
bool may_be_club_code(std::string_view typed);

/// Finds out what a typed code is: a room if there is one, and otherwise a tournament or a card,
/// which it uses. No call waits for the network.
class CodeLookup {
public:
    enum class Kind : std::uint8_t { room, tournament, club, nothing };

    struct Found {
        Kind kind = Kind::nothing;
        std::string code;
        /// What a card was answered with.
        std::optional<answer::Club> club;
    };

    /// With `is_card`, it can be nothing else. `name` is for an organiser's invitation.
    CodeLookup(Network& network, PlayerKey player, const std::string& typed, bool is_card,
               std::string name = {});

    /// Takes in what has arrived. Returns whether it has finished.
    bool poll();

    const Found& found() const { return found_; }
    /// Why it found nothing.
    const std::optional<Problem>& problem() const { return query_->problem(); }

private:
    void ask_about_clubs();
    void conclude();

    Network& network_;
    PlayerKey player_;
    std::string name_;
    /// Empty once it is known to be none.
    std::string room_;
    std::string code_;
    bool is_card_;
    std::optional<RelayQuery> query_;
    Found found_;
};

}  // namespace gomoku::client
