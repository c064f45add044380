#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>

#include "client/window/platform/fonts.hpp"
#include "geometry.hpp"
#include "theme.hpp"

namespace gomoku::client::window {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 15;
    sf::Color colour = theme::text;
    bool bold = false;
    Align align = Align::left;

    float line_height() const { return size * 1.4F; }
};

/// Draws in logical units. Shapes have feathered edges, since software GL has no multisampling.
class Canvas {
public:
    Canvas(sf::RenderTarget& target, Fonts& fonts) : target_(target), fonts_(fonts) {}

    /// Clears the target, and sets how many pixels make a logical unit.
    void begin(float scale);
    Fonts& fonts() const { return fonts_; }
    float scale() const { return scale_; }
    Rect bounds() const { return {{}, Vec(target_.getSize()) / scale_}; }

    void fill(Rect area, sf::Color colour, float corner = 0);
    /// A convex shape, with hard edges, so that neighbours meet without a seam.
    void quad(std::initializer_list<Vec> corners, sf::Color colour);
    void outline(Rect area, sf::Color colour, float corner, float thickness);
    void shadow(Rect area, float corner, float blur);
    void disc(Vec centre, float radius, sf::Color colour);
    void ring(Vec centre, float radius, sf::Color colour, float thickness);
    void line(Vec from, Vec to, sf::Color colour, float thickness);
    /// Fills the area with the middle of the picture, keeping its proportions.
    void picture(const sf::Texture& texture, Rect area, sf::Color tint = sf::Color::White);

    /// One line, centred from top to bottom, and cut short with an ellipsis if it is too wide.
    void text(std::string_view text, Rect area, const TextStyle& style);
    /// Wraps the text into the top of `area`, and cuts what it used off that.
    void paragraph(std::string_view text, Rect& area, const TextStyle& style);
    std::vector<std::string> wrap(std::string_view text, float width, const TextStyle& style);
    float paragraph_height(std::string_view text, float width, const TextStyle& style);
    /// How many characters `wrap` would put on the first line.
    std::size_t first_line_length(std::u32string_view text, float width, const TextStyle& style);
    float width_of(std::u32string_view text, const TextStyle& style);
    float width_of(std::string_view text, const TextStyle& style);

private:
    Rect in_pixels(Rect area) const;
    Rect on_whole_pixels(Rect area) const;
    unsigned pixel_size(const TextStyle& style) const;
    const sf::Glyph& glyph(char32_t character, const TextStyle& style);

    sf::RenderTarget& target_;
    Fonts& fonts_;
    float scale_ = 1;
};

}  // namespace gomoku::client::window
