#include "backgrounds.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <SFML/System/Vector3.hpp>

#include "gomoku/core/text.hpp"

#include "client/window/ui/theme.hpp"

namespace gomoku::client::window {

namespace fs = std::filesystem;

sf::Image thumbnail_of(const sf::Image& picture, unsigned side) {
    const sf::Vector2u size = picture.getSize();
    const unsigned square = std::min(size.x, size.y);
    sf::Image small;
    small.create(side, side);
    for (unsigned i = 0; i < side * side; ++i) {
        small.setPixel(i % side, i / side,
                       picture.getPixel((size.x - square) / 2 + i % side * square / side,
                                        (size.y - square) / 2 + i / side * square / side));
    }
    return small;
}

Palette palette_for(const sf::Image& picture) {
    constexpr unsigned samples = 48;
    const sf::Image small = thumbnail_of(picture, samples);
    const auto brightness = [](sf::Vector3f c) { return 0.30F * c.x + 0.59F * c.y + 0.11F * c.z; };
    sf::Vector3f mean;
    float mean_square = 0;
    for (unsigned i = 0; i < samples * samples; ++i) {
        const sf::Color pixel = small.getPixel(i % samples, i / samples);
        const sf::Color seen = blend(theme::page, pixel, static_cast<float>(pixel.a) / 255);
        const sf::Vector3f colour(seen.r, seen.g, seen.b);
        mean += colour / float{samples * samples};
        mean_square += brightness(colour) * brightness(colour) / float{samples * samples};
    }
    const sf::Color average(static_cast<sf::Uint8>(mean.x), static_cast<sf::Uint8>(mean.y),
                            static_cast<sf::Uint8>(mean.z));
    const float spread =
        std::sqrt(std::max(0.F, mean_square - brightness(mean) * brightness(mean)));
    const bool light = brightness(mean) > 125;
    const sf::Color foreground =
        light ? blend(average, sf::Color::Black, 0.72F) : blend(average, sf::Color::White, 0.82F);
    const sf::Color overlay = blend(average, light ? sf::Color::White : sf::Color::Black, 0.3F);
    return {foreground, with_alpha(overlay, std::min(0.6F, (spread - 16) / 70))};
}

bool is_picture(const fs::path& file) {
    const std::set<std::string> kinds{".bmp", ".gif", ".jpeg", ".jpg", ".png", ".tga"};
    return kinds.contains(lower_case(file.extension().string()));
}

std::vector<fs::path> pictures_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (is_picture(entry.path())) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

Backgrounds::Backgrounds(std::vector<fs::path> files, const std::string& first)
    : files_(std::move(files)) {
    const auto found = std::ranges::find_if(
        files_, [&](const fs::path& file) { return file == first || file.filename() == first; });
    show_from(found - files_.begin());
}

void Backgrounds::next() {
    show_from(current_ + 1);
}

bool Backgrounds::show(const fs::path& file) {
    if (!load(file)) {
        unreadable_.push_back(file);
        return false;
    }
    current_ = std::ranges::find(files_, file) - files_.begin();
    if (current_ == files_.size()) files_.push_back(file);
    return true;
}

void Backgrounds::remove() {
    std::erase(files_, current());
    show_from(current_);
}

void Backgrounds::show_from(std::size_t index) {
    for (current_ = index; !files_.empty();) {
        if (current_ >= files_.size()) current_ = 0;
        if (load(files_[current_])) return;
        unreadable_.push_back(files_[current_]);
        files_.erase(files_.begin() + static_cast<std::ptrdiff_t>(current_));
    }
}

bool Backgrounds::load(const fs::path& file) {
    sf::Image picture;
    if (!picture.loadFromFile(file.string()) || !texture_.loadFromImage(picture)) return false;
    texture_.setSmooth(true);
    // Mipmaps stop a large photograph from aliasing. Small pictures draw faster without them.
    constexpr unsigned large = 1600;
    if (std::min(picture.getSize().x, picture.getSize().y) > large) texture_.generateMipmap();
    palette_ = palette_for(picture);
    return true;
}

}  // namespace gomoku::client::window
