#include "gomoku/core/opening.hpp"

namespace gomoku {
namespace {

constexpr std::size_t opener = 0;
constexpr std::size_t responder = 1;

std::optional<OpeningStep> swap2_step(std::size_t stones, std::span<const Option> choices) {
    if (choices.empty()) {
        if (stones < 3) return OpeningStep{opener, {}};
        return OpeningStep{responder, {Option::black, Option::white, Option::place_two}};
    }
    if (choices.back() != Option::place_two) return std::nullopt;
    if (stones < 5) return OpeningStep{responder, {}};
    return OpeningStep{opener, {Option::black, Option::white}};
}

}  // namespace

std::optional<OpeningStep> opening_step(Opening opening, std::size_t stones,
                                        std::span<const Option> choices) {
    if (opening == Opening::swap2) return swap2_step(stones, choices);
    return std::nullopt;
}

bool colours_swapped(Opening opening, std::span<const Option> choices) {
    if (opening != Opening::swap2) return false;
    const bool responder_chose = choices.size() == 1;
    return choices.back() == (responder_chose ? Option::black : Option::white);
}

}  // namespace gomoku
