#include "fonts.hpp"

#include <span>
#include <stdexcept>

#include <fontconfig/fontconfig.h>

#include "gomoku/i18n/translate.hpp"

namespace gomoku::client::window {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

const FcChar8* bytes(const char* text) {
    return reinterpret_cast<const FcChar8*>(text);
}

Owned<FcFontSet> ranked_fonts(bool bold) {
    // Chinese families are named, or a Japanese font might supply the characters that both have.
    const Owned<FcPattern> wanted(
        FcNameParse(bytes("Open Sans,Noto Sans,WenQuanYi Micro Hei,Noto Sans CJK SC,sans-serif")),
        FcPatternDestroy);
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_DEMIBOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return {FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &result), FcFontSetDestroy};
}

/// The font's file, if SFML can draw the character from it: it knows only plain outlines.
const char* file_with(FcPattern* font, char32_t character) {
    FcCharSet* characters = nullptr;
    FcChar8* file = nullptr;
    FcBool scalable = FcFalse;
    FcBool coloured = FcFalse;
    FcPatternGetBool(font, FC_SCALABLE, 0, &scalable);
    FcPatternGetBool(font, FC_COLOR, 0, &coloured);
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    FcPatternGetString(font, FC_FILE, 0, &file);
    const bool usable =
        scalable && !coloured && characters && FcCharSetHasChar(characters, character);
    return usable ? reinterpret_cast<const char*>(file) : nullptr;
}

}  // namespace

struct Fonts::Family {
    Owned<FcFontSet> ranked;
    std::unordered_map<char32_t, const sf::Font*> chosen;
};

Fonts::Fonts()
    : families_{std::make_unique<Family>(Family{ranked_fonts(false)}),
                std::make_unique<Family>(Family{ranked_fonts(true)})} {}

Fonts::~Fonts() = default;

const sf::Font& Fonts::font_for(char32_t character, bool bold) {
    Family& family = *families_[bold ? 1 : 0];
    const sf::Font*& chosen = family.chosen[character];
    if (chosen) return *chosen;
    if (family.ranked) {
        for (FcPattern* font : std::span(family.ranked->fonts, family.ranked->nfont)) {
            const char* file = file_with(font, character);
            chosen = file ? load(file) : nullptr;
            if (chosen) return *chosen;
        }
    }
    if (character == U'?')
        throw std::runtime_error(tr("No font is installed. Try fonts-open-sans."));
    chosen = &font_for(U'?', bold);
    return *chosen;
}

const sf::Font* Fonts::load(const std::string& file) {
    const auto [entry, is_new] = loaded_.try_emplace(file);
    if (is_new) {
        auto font = std::make_unique<sf::Font>();
        if (font->loadFromFile(file)) entry->second = std::move(font);
    }
    return entry->second.get();
}

}  // namespace gomoku::client::window
