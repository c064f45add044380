#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include <SFML/Graphics/Font.hpp>

namespace gomoku::client::window {

/// The system's fonts, through fontconfig. SFML has no fallback of its own, so each character
/// gets the best font that has it.
class Fonts {
public:
    Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    /// Throws `std::runtime_error` if the system has no usable font at all.
    const sf::Font& font_for(char32_t character, bool bold);
    bool has_bold(char32_t character) {
        return &font_for(character, true) != &font_for(character, false);
    }

private:
    struct Family;

    const sf::Font* load(const std::string& file);

    std::array<std::unique_ptr<Family>, 2> families_;
    std::map<std::string, std::unique_ptr<sf::Font>> loaded_;
};

}  // namespace gomoku::client::window
