#pragma once

#include <map>
#include <optional>
#include <utility>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "gomoku/core/colour.hpp"

#include "client/window/ui/canvas.hpp"

namespace gomoku::client::window {

/// Renders a shaded stone. Red has a white ring, so that colour-blind players can tell it apart.
sf::Image render_stone(Colour colour, unsigned pixels);

/// A text colour that is legible on a stone of this colour.
sf::Color text_colour_on(Colour colour);

/// Draws stones, from a cache of textures rendered at the exact size shown.
class Stones {
public:
    void draw(Canvas& canvas, Colour colour, Vec centre, float diameter, float opacity = 1,
              float zoom = 1);
    void draw_shadow(Canvas& canvas, Vec centre, float diameter, float opacity = 1);

private:
    /// No colour means the shadow.
    const sf::Texture& texture(std::optional<Colour> colour, unsigned pixels);

    std::map<std::pair<std::optional<Colour>, unsigned>, sf::Texture> cache_;
};

}  // namespace gomoku::client::window
