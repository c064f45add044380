#pragma once

#include <string>
#include <vector>

#include "gomoku/relay/origin.hpp"

namespace gomoku {

/// Keeps an address from searching for private rooms. What a search needs is to hear "no such room"
/// for code after code, so that is what counts, once for each code. Past the limit the address
/// must be refused right codes too, or the refusal would tell the two apart.
class GuessLimit {
public:
    /// A null origin has no limit. `player` is the hash of the asker's key, or empty.
    GuessLimit(Origin* origin, std::string player, Instant now);

    /// Whether the asker may be told if this is right.
    bool may_try(const std::string& guess) const;
    void on_wrong(const std::string& guess);
    void on_right(const std::string& guess);
    /// The code was not a guess after all, but the name of a room to come, as in a link.
    void on_opened(const std::string& code);

private:
    std::vector<WrongGuess>::iterator find(const std::string& guess) const;
    bool may_use_reserve() const;

    Origin* origin_;
    std::string player_;
    Instant now_;
};

}  // namespace gomoku
