#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>

namespace gomoku::client::window {

/// Colours that keep the grid legible on a background picture.
struct Palette {
    sf::Color foreground;
    /// Drawn over the picture. The more its brightness varies, the more opaque this is.
    sf::Color overlay;
};

/// The square in the middle, which is what the board shows, sampled to that many pixels a side.
sf::Image thumbnail_of(const sf::Image& picture, unsigned side);

Palette palette_for(const sf::Image& picture);

bool is_picture(const std::filesystem::path& file);

/// The pictures in a folder, by name. None if it is missing.
std::vector<std::filesystem::path> pictures_in(const std::filesystem::path& folder);

/// A cycle of pictures, of which only the current one is in memory.
class Backgrounds {
public:
    /// Begins with the file whose path or name is `first`, if there is one.
    Backgrounds(std::vector<std::filesystem::path> files, const std::string& first);

    void next();
    /// Shows it, as one of the cycle from now on, unless it is unreadable.
    bool show(const std::filesystem::path& file);
    /// Takes the current picture out of the cycle.
    void remove();

    /// Null if no picture could be read.
    const sf::Texture* texture() const { return files_.empty() ? nullptr : &texture_; }
    const Palette& palette() const { return palette_; }
    const std::vector<std::filesystem::path>& files() const { return files_; }
    std::filesystem::path current() const { return files_.empty() ? "" : files_[current_]; }

    /// The files that have been dropped from the cycle as unreadable, since the last call.
    std::vector<std::filesystem::path> take_unreadable() { return std::exchange(unreadable_, {}); }

private:
    void show_from(std::size_t index);
    bool load(const std::filesystem::path& file);

    std::vector<std::filesystem::path> files_;
    std::vector<std::filesystem::path> unreadable_;
    std::size_t current_ = 0;
    sf::Texture texture_;
    Palette palette_{{60, 40, 20}, {220, 179, 112}};
};

}  // namespace gomoku::client::window
