#pragma once

#include <algorithm>

#include <SFML/Graphics/Color.hpp>

namespace gomoku::client::window {

namespace theme {

inline const sf::Color page{28, 27, 25};
inline const sf::Color card{41, 39, 36};
inline const sf::Color field{20, 19, 18};
inline const sf::Color button{60, 57, 52};
inline const sf::Color text{238, 234, 226};
inline const sf::Color muted{170, 164, 154};
/// The dimmest that is still meant to be read.
inline const sf::Color placeholder{150, 144, 135};
inline const sf::Color faint{112, 107, 99};
inline const sf::Color accent{58, 125, 68};
inline const sf::Color bright_accent{134, 205, 132};
inline const sf::Color accent_tint{42, 60, 43};
inline const sf::Color gold{255, 208, 84};
inline const sf::Color gold_tint{64, 53, 28};
inline const sf::Color danger{176, 58, 48};
inline const sf::Color warning{255, 176, 112};
inline const sf::Color advice{24, 150, 96};
inline constexpr float corner = 7;

}  // namespace theme

inline sf::Color with_alpha(sf::Color colour, float alpha) {
    colour.a = static_cast<sf::Uint8>(std::clamp(alpha, 0.F, 1.F) * 255);
    return colour;
}

/// `share` runs from 0, all `from`, to 1, all `to`.
inline sf::Color blend(sf::Color from, sf::Color to, float share) {
    const auto mix = [&](float a, float b) {
        return static_cast<sf::Uint8>(a + (b - a) * std::clamp(share, 0.F, 1.F));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

}  // namespace gomoku::client::window
