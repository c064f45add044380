#pragma once

#include <map>
#include <optional>
#include <utility>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "gomoku/core/colour.hpp"

#include "client/window/ui/canvas.hpp"

namespace gomoku::client::window {

/// A lit stone. Red also bears a white ring, so that hue is not all that tells it apart.
sf::Image render_stone(Colour colour, unsigned pixels);

/// What reads well on a stone of this colour.
sf::Color text_colour_on(Colour colour);

/// Draws stones, each rendered for the very size at which it is shown.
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
