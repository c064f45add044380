#pragma once

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "gomoku/protocol/message.hpp"

namespace gomoku::client {

/// The lines that we have had, muted or not, and those of ours that have yet to come back.
class ChatHistory {
public:
    void on_sent(const command::Chat& line) {
        if (!line.id.empty()) unconfirmed_.push_back(line);
    }

    void on_heard(const ChatLine& line) {
        std::erase_if(unconfirmed_, [&](const command::Chat& sent) { return sent.id == line.id; });
        heard_.push_back(line);
        if (heard_.size() > lines_kept) heard_.pop_front();
    }

    /// Those of a state's lines that are new to us.
    std::vector<ChatLine> unheard(const std::vector<ChatLine>& recent) const {
        std::deque<ChatLine> unmatched = heard_;
        std::vector<ChatLine> missed;
        for (const ChatLine& line : recent) {
            const auto found = std::ranges::find_if(unmatched, [&](const ChatLine& old) {
                return old.seat == line.seat && old.text == line.text && old.id == line.id;
            });
            if (found == unmatched.end()) {
                missed.push_back(line);
            } else {
                unmatched.erase(found);
            }
        }
        return missed;
    }

    std::vector<command::Chat> take_unconfirmed() { return std::exchange(unconfirmed_, {}); }
    void forget_heard() { heard_.clear(); }

private:
    /// Twice what a state holds.
    static constexpr std::size_t lines_kept = 40;

    std::deque<ChatLine> heard_;
    std::vector<command::Chat> unconfirmed_;
};

}  // namespace gomoku::client
