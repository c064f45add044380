// The canvas's text: measuring, cutting short, wrapping and drawing.

#include <cmath>

#include <SFML/Graphics/Sprite.hpp>

#include "gomoku/core/text.hpp"

#include "canvas.hpp"

namespace gomoku::client::window {
namespace {

/// Chinese breaks between any two characters, but no line starts with closing punctuation.
bool may_break_between(char32_t before, char32_t after) {
    constexpr std::u32string_view closing = U" ，。、；：！？）”…";
    if (closing.find(after) != std::u32string_view::npos || before == U'（') return false;
    return before == U' ' || is_ideographic(before) || is_ideographic(after);
}

}  // namespace

unsigned Canvas::pixel_size(const TextStyle& style) const {
    return static_cast<unsigned>(std::max(1L, std::lround(style.size * scale_)));
}

const sf::Glyph& Canvas::glyph(char32_t character, const TextStyle& style) {
    return fonts_.font_for(character, style.bold).getGlyph(character, pixel_size(style), false);
}

float Canvas::width_of(std::u32string_view text, const TextStyle& style) {
    float pixels = 0;
    for (const char32_t character : text) pixels += glyph(character, style).advance;
    return pixels / scale_;
}

float Canvas::width_of(std::string_view text, const TextStyle& style) {
    return width_of(from_utf8(text), style);
}

void Canvas::text(std::string_view text, Rect area, const TextStyle& style) {
    std::u32string characters = from_utf8(text);
    float width = width_of(characters, style);
    if (width > area.width + 0.5F) {
        width += width_of(U"…", style);
        for (; !characters.empty() && width > area.width; characters.pop_back()) {
            width -= glyph(characters.back(), style).advance / scale_;
        }
        characters += U'…';
    }
    const float slack = area.width - width;
    const float indent = style.align == Align::left    ? 0
                         : style.align == Align::right ? slack
                                                       : slack / 2;
    constexpr float half_cap_height = 0.36F;
    Vec pen{std::round((area.left + indent) * scale_),
            std::round((centre_of(area).y + style.size * half_cap_height) * scale_)};
    for (const char32_t character : characters) {
        const sf::Glyph& shape = glyph(character, style);
        sf::Sprite sprite(fonts_.font_for(character, style.bold).getTexture(pixel_size(style)),
                          shape.textureRect);
        sprite.setPosition(std::round(pen.x + shape.bounds.left),
                           std::round(pen.y + shape.bounds.top));
        sprite.setColor(style.colour);
        target_.draw(sprite);
        // The usual Chinese font has one light weight, whose strokes fade beside Latin letters.
        if (is_ideographic(character) && !fonts_.has_bold(character)) {
            sprite.move(style.bold ? std::max(0.4F, style.size * scale_ / 40) : 0, 0);
            if (!style.bold) sprite.setColor(with_alpha(style.colour, 0.6F));
            target_.draw(sprite);
        }
        pen.x += shape.advance;
    }
}

std::size_t Canvas::first_line_length(std::u32string_view text, float width,
                                      const TextStyle& style) {
    std::size_t fits = 0;
    std::size_t last_break = 0;
    for (float used = 0; fits < text.size(); ++fits) {
        if (fits > 0 && may_break_between(text[fits - 1], text[fits])) last_break = fits;
        used += glyph(text[fits], style).advance / scale_;
        if (used > width && fits > 0 && text[fits] != U' ') break;
    }
    return fits < text.size() && last_break > 0 ? last_break : fits;
}

std::vector<std::string> Canvas::wrap(std::string_view text, float width, const TextStyle& style) {
    const std::u32string characters = from_utf8(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        const std::size_t taken = first_line_length(rest, width, style);
        lines.push_back(printable(to_utf8(rest.substr(0, taken))));
        rest.remove_prefix(taken);
    }
    return lines;
}

float Canvas::paragraph_height(std::string_view text, float width, const TextStyle& style) {
    return static_cast<float>(wrap(text, width, style).size()) * style.line_height();
}

void Canvas::paragraph(std::string_view text, Rect& area, const TextStyle& style) {
    const std::vector<std::string> lines = wrap(text, area.width, style);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const Rect row = cut_top(area, style.line_height());
        const bool cut_off = i + 1 < lines.size() && area.height < style.line_height() - 1;
        this->text(cut_off ? lines[i] + " " + lines[i + 1] : lines[i], row, style);
        if (cut_off) return;
    }
}

}  // namespace gomoku::client::window
