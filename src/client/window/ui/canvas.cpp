#include "canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Vertex.hpp>

namespace gomoku::client::window {
namespace {

/// A rounded rectangle in pixels. With the largest corner radius it is a disc or a capsule.
struct Shape {
    Rect area;
    float corner = 0;
    sf::Transform transform = sf::Transform::Identity;
};

/// The shape's edge, moved inwards by `depth`. It has the same number of points at any depth.
std::vector<Vec> contour(const Shape& shape, float depth) {
    const int steps = std::clamp(static_cast<int>(shape.corner / 2), 3, 16);
    const float radius = std::max(0.F, shape.corner - depth);
    const Rect core = inset(shape.area, depth + radius, depth + radius);
    const float right = core.left + core.width;
    const float bottom = core.top + core.height;
    const std::array<Vec, 4> centres{
        {{right, bottom}, {core.left, bottom}, {core.left, core.top}, {right, core.top}}};

    std::vector<Vec> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int step = 0; step <= steps; ++step) {
            const float turns =
                static_cast<float>(quarter * steps + step) / static_cast<float>(4 * steps);
            const float angle = 2 * std::numbers::pi_v<float> * turns;
            points.push_back(centres[quarter] + Vec(std::cos(angle), std::sin(angle)) * radius);
        }
    }
    points.push_back(points.front());
    return points;
}

struct Stop {
    float depth;
    sf::Color colour;
};

void draw_band(sf::RenderTarget& target, const Shape& shape, Stop outer, Stop inner) {
    const std::vector<Vec> outside = contour(shape, outer.depth);
    const std::vector<Vec> inside = contour(shape, inner.depth);
    std::vector<sf::Vertex> strip;
    for (std::size_t i = 0; i < outside.size(); ++i) {
        strip.emplace_back(outside[i], outer.colour);
        strip.emplace_back(inside[i], inner.colour);
    }
    target.draw(strip.data(), strip.size(), sf::TriangleStrip, shape.transform);
}

void draw_filled(sf::RenderTarget& target, const Shape& shape, sf::Color colour) {
    std::vector<sf::Vertex> fan;
    for (const Vec point : contour(shape, 0.5F)) fan.emplace_back(point, colour);
    target.draw(fan.data(), fan.size(), sf::TriangleFan, shape.transform);
    draw_band(target, shape, {-0.5F, with_alpha(colour, 0)}, {0.5F, colour});
}

void draw_outline(sf::RenderTarget& target, const Shape& shape, sf::Color colour, float thickness) {
    const sf::Color clear = with_alpha(colour, 0);
    const float inner = std::max(1.F, thickness) - 0.5F;
    draw_band(target, shape, {-0.5F, clear}, {0.5F, colour});
    draw_band(target, shape, {0.5F, colour}, {inner, colour});
    draw_band(target, shape, {inner, colour}, {inner + 1, clear});
}

}  // namespace

void Canvas::begin(float scale) {
    scale_ = scale;
    target_.setView(sf::View(Rect({}, Vec(target_.getSize()))));
    target_.clear(theme::page);
}

void Canvas::fill(Rect area, sf::Color colour, float corner) {
    const Rect pixels = on_whole_pixels(area);
    if (corner > 0) {
        draw_filled(target_, {pixels, corner * scale_}, colour);
        return;
    }
    const float right = pixels.left + pixels.width;
    const float bottom = pixels.top + pixels.height;
    const std::array<sf::Vertex, 4> quad{{{{pixels.left, pixels.top}, colour},
                                          {{right, pixels.top}, colour},
                                          {{right, bottom}, colour},
                                          {{pixels.left, bottom}, colour}}};
    target_.draw(quad.data(), quad.size(), sf::TriangleFan);
}

void Canvas::quad(std::initializer_list<Vec> corners, sf::Color colour) {
    std::vector<sf::Vertex> fan;
    for (const Vec corner : corners) fan.emplace_back(corner * scale_, colour);
    target_.draw(fan.data(), fan.size(), sf::TriangleFan);
}

void Canvas::outline(Rect area, sf::Color colour, float corner, float thickness) {
    draw_outline(target_, {on_whole_pixels(area), corner * scale_}, colour,
                 std::round(thickness * scale_));
}

void Canvas::shadow(Rect area, float corner, float blur) {
    draw_band(target_, {on_whole_pixels(area), corner * scale_},
              {-blur * scale_, sf::Color::Transparent}, {0, with_alpha(sf::Color::Black, 0.4F)});
}

void Canvas::disc(Vec centre, float radius, sf::Color colour) {
    draw_filled(target_, {in_pixels(around(centre, 2 * radius, 2 * radius)), radius * scale_},
                colour);
}

void Canvas::ring(Vec centre, float radius, sf::Color colour, float thickness) {
    draw_outline(target_, {in_pixels(around(centre, 2 * radius, 2 * radius)), radius * scale_},
                 colour, thickness * scale_);
}

void Canvas::line(Vec from, Vec to, sf::Color colour, float thickness) {
    const Vec span = to - from;
    const float radius = thickness / 2;
    Shape capsule{in_pixels({-radius, -radius, std::hypot(span.x, span.y) + thickness, thickness}),
                  radius * scale_};
    capsule.transform.translate(from * scale_)
        .rotate(std::atan2(span.y, span.x) * 180 / std::numbers::pi_v<float>);
    draw_filled(target_, capsule, colour);
}

void Canvas::picture(const sf::Texture& texture, Rect area, sf::Color tint) {
    const Rect pixels = on_whole_pixels(area);
    const Vec whole(texture.getSize());
    const float zoom = std::max(pixels.width / whole.x, pixels.height / whole.y);
    if (zoom <= 0) return;
    sf::Sprite sprite(texture, sf::IntRect(around(whole / 2.F, std::round(pixels.width / zoom),
                                                  std::round(pixels.height / zoom))));
    sprite.setPosition(pixels.left, pixels.top);
    sprite.setScale(zoom, zoom);
    sprite.setColor(tint);
    target_.draw(sprite);
}

Rect Canvas::in_pixels(Rect area) const {
    return {area.left * scale_, area.top * scale_, area.width * scale_, area.height * scale_};
}

Rect Canvas::on_whole_pixels(Rect area) const {
    const Rect exact = in_pixels(area);
    return {std::round(exact.left), std::round(exact.top), std::round(exact.width),
            std::round(exact.height)};
}

}  // namespace gomoku::client::window
