#include "guess_limit.hpp"

#include <algorithm>

namespace gomoku {
namespace {

/// Asking again is free, so an address can watch this many codes for a room to appear.
constexpr std::size_t most_remembered_guesses = 512;
constexpr std::chrono::minutes guesses_remembered_for{10};
/// A player with fewer is taken for someone who mistyped.
constexpr std::ptrdiff_t guesses_of_a_searcher = 3;

}  // namespace

GuessLimit::GuessLimit(Origin* origin, std::string player, Instant now)
    : origin_(origin), player_(std::move(player)), now_(now) {
    if (!origin_) return;
    std::erase_if(origin_->recent_guesses, [&](const WrongGuess& each) {
        return each.when + guesses_remembered_for <= now;
    });
}

bool GuessLimit::may_try(const std::string& guess) const {
    return !origin_ || !origin_->wrong_guesses.is_spent(now_) ||
           find(guess) != origin_->recent_guesses.end() || may_use_reserve();
}

void GuessLimit::on_wrong(const std::string& guess) {
    if (!origin_ || find(guess) != origin_->recent_guesses.end()) return;
    const bool from_reserve = !origin_->wrong_guesses.allows(now_);
    if (from_reserve) origin_->players_guesses.allows(now_);
    std::vector<WrongGuess>& recent = origin_->recent_guesses;
    if (recent.size() == most_remembered_guesses) recent.erase(recent.begin());
    recent.push_back({guess, player_, now_, from_reserve});
}

void GuessLimit::on_right(const std::string& guess) {
    if (!origin_) return;
    std::erase_if(origin_->recent_guesses,
                  [&](const WrongGuess& each) { return each.text == guess; });
}

/// Only so many a day, or a search could open each code that it tries.
void GuessLimit::on_opened(const std::string& code) {
    if (!origin_) return;
    const auto found = find(code);
    if (found == origin_->recent_guesses.end()) return;
    if (origin_->chosen_codes.allows(now_))
        (found->from_reserve ? origin_->players_guesses : origin_->wrong_guesses).give_back();
    origin_->recent_guesses.erase(found);
}

std::vector<WrongGuess>::iterator GuessLimit::find(const std::string& guess) const {
    return std::ranges::find(origin_->recent_guesses, guess, &WrongGuess::text);
}

bool GuessLimit::may_use_reserve() const {
    return !player_.empty() && !origin_->players_guesses.is_spent(now_) &&
           std::ranges::count(origin_->recent_guesses, player_, &WrongGuess::player) <
               guesses_of_a_searcher;
}

}  // namespace gomoku
