#include "stones.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gomoku::client::window {
namespace {

struct Material {
    sf::Color shade;
    sf::Color lit;
    float gloss;
};

const std::array<Material, 3> materials{{
    {{4, 4, 6}, {54, 56, 62}, 0.30F},
    {{158, 158, 164}, {250, 249, 245}, 0.60F},
    {{92, 10, 12}, {218, 52, 44}, 0.35F},
}};

/// Calls `shade` with each pixel's place in a square that runs from -1 to 1.
template <class Shade>
sf::Image paint(unsigned pixels, Shade shade) {
    sf::Image image;
    image.create(pixels, pixels);
    const auto place = [&](unsigned at) {
        return (2 * static_cast<float>(at) + 1) / static_cast<float>(pixels) - 1;
    };
    for (unsigned y = 0; y < pixels; ++y) {
        for (unsigned x = 0; x < pixels; ++x) image.setPixel(x, y, shade(place(x), place(y)));
    }
    return image;
}

sf::Image render_shadow(unsigned pixels) {
    return paint(pixels, [](float x, float y) {
        const float depth = std::clamp((1 - std::hypot(x, y)) / 0.42F, 0.F, 1.F);
        return with_alpha(sf::Color::Black, 0.5F * depth * depth * (3 - 2 * depth));
    });
}

/// Odd, so that a stone is centred on a line one pixel wide.
unsigned odd_pixels(const Canvas& canvas, float diameter) {
    return static_cast<unsigned>(std::max(2.F, diameter * canvas.scale() - 0.5F)) | 1U;
}

}  // namespace

sf::Image render_stone(Colour colour, unsigned pixels) {
    const Material& material = materials[static_cast<std::size_t>(colour)];
    const float pixel = 2 / static_cast<float>(pixels);
    return paint(pixels, [&](float x, float y) {
        const float radius = std::hypot(x, y);
        // A flattened dome, lit from the upper left.
        const float height = std::sqrt(std::max(0.F, 1 - 0.86F * radius * radius));
        const float light = 0.12F - 0.30F * x - 0.38F * y + 0.80F * height;
        const float glint = std::exp(-7 * (std::pow(x + 0.34F, 2.F) + std::pow(y + 0.42F, 2.F)));
        sf::Color surface = blend(material.shade, material.lit, light);
        if (colour == Colour::red) {
            const float on_ring = (0.055F - std::abs(radius - 0.72F)) / pixel + 0.5F;
            surface = blend(surface, {255, 236, 226}, std::min(on_ring, 0.9F));
        }
        surface = blend(surface, sf::Color::White, material.gloss * glint);
        return with_alpha(surface, (1 - radius) / pixel + 0.35F);
    });
}

sf::Color text_colour_on(Colour colour) {
    return colour == Colour::white ? sf::Color(30, 30, 34) : sf::Color(245, 245, 240);
}

void Stones::draw(Canvas& canvas, Colour colour, Vec centre, float diameter, float opacity,
                  float zoom) {
    const unsigned pixels = odd_pixels(canvas, diameter);
    const float side = static_cast<float>(pixels) / canvas.scale() * zoom;
    canvas.picture(texture(colour, pixels), around(centre, side, side),
                   with_alpha(sf::Color::White, opacity));
}

void Stones::draw_shadow(Canvas& canvas, Vec centre, float diameter, float opacity) {
    const float side = diameter * 1.22F;
    canvas.picture(texture(std::nullopt, odd_pixels(canvas, side)),
                   around(centre + Vec(0.045F, 0.075F) * diameter, side, side),
                   with_alpha(sf::Color::White, opacity));
}

const sf::Texture& Stones::texture(std::optional<Colour> colour, unsigned pixels) {
    // Resizing the window passes through many sizes.
    constexpr std::size_t max_cached = 32;
    if (cache_.size() > max_cached) cache_.clear();
    const auto [entry, is_new] = cache_.try_emplace({colour, pixels});
    if (is_new) {
        entry->second.loadFromImage(colour ? render_stone(*colour, pixels) : render_shadow(pixels));
        entry->second.setSmooth(true);
    }
    return entry->second;
}

}  // namespace gomoku::client::window
