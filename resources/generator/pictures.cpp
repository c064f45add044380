#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include <SFML/Graphics/Image.hpp>

#include "generator.hpp"

namespace gomoku::generator {
namespace {

constexpr unsigned side = 1024;

/// Smooth, with features one unit across.
double noise(double x, double y) {
    const auto column = static_cast<int>(std::floor(x));
    const auto row = static_cast<int>(std::floor(y));
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    const auto along = [&](int at) {
        return std::lerp(white_noise(column, at), white_noise(column + 1, at), ease(x - column));
    };
    return std::lerp(along(row), along(row + 1), ease(y - row));
}

/// Sums octaves of noise, rotating each a little to hide the lattice.
double fractal_noise(double x, double y, int octaves) {
    if (octaves == 0) return 0;
    return (noise(x, y) +
            fractal_noise(1.9 * x + 0.7 * y + 17, 1.9 * y - 0.7 * x + 5, octaves - 1) * 1.1) /
           2;
}

/// A thin bright line wherever the value crosses zero.
double vein(double value, double sharpness) {
    return std::exp(-std::abs(value) * sharpness);
}

// Each gives a shade, from -1 to 1, for a place in the unit square.

double wood(double x, double y) {
    const double drift = x + 0.016 * fractal_noise(x * 3, y * 1.6, 3);
    const double rings = drift * 46 + 1.7 * noise(drift * 9, 0.5);
    const double late_wood =
        std::pow(rings - std::floor(rings), 3) * (0.6 + 0.4 * noise(rings * 0.6, y * 2));
    return 0.22 - 0.62 * late_wood + 0.34 * noise(drift * 7, y * 0.7) +
           0.22 * noise(drift * 420, y * 9) + 0.10 * noise(drift * 700, y * 70);
}

double paper(double x, double y) {
    double fibres = 0;
    for (int layer = 0; layer < 4; ++layer) {
        const double shift = layer * 31.7;
        const double patch = std::max(0.0, noise(x * 34 + shift, y * 34) - 0.45);
        fibres += vein(fractal_noise(x * 17 + shift, y * 17 - shift, 2), 70) * patch;
    }
    return 0.5 * fractal_noise(x * 4, y * 4, 6) + 0.22 * fractal_noise(x * 260, y * 260, 2) +
           1.9 * fibres;
}

double slate(double x, double y) {
    const auto height = [](double u, double v) {
        const double strata = 7 * fractal_noise(u * 1.6 + v * 0.8, v * 4.5 - u * 1.4, 7);
        return std::floor(strata) + std::pow(strata - std::floor(strata), 6);
    };
    const double relief = height(x, y) - height(x + 0.0015, y + 0.002);
    return 0.6 * fractal_noise(x * 3, y * 5, 6) + 0.55 * std::tanh(relief * 1.6) +
           0.2 * noise(x * 500, y * 500);
}

double jade(double x, double y) {
    const double u = x * 2.4 + 0.9 * fractal_noise(x * 3 + 9, y * 3, 6);
    const double v = y * 2.4 + 0.9 * fractal_noise(x * 3, y * 3 + 40, 6);
    return 0.95 * fractal_noise(u, v, 5) + 0.5 * vein(fractal_noise(u * 0.9 + 70, v * 0.9, 4), 26) -
           0.1;
}

double linen(double x, double y) {
    constexpr double threads = 230;
    const double warp = noise(x * threads, y * 12) + 0.6 * noise(x * threads + 90, y * 50);
    const double weft = noise(x * 12 + 40, y * threads) + 0.6 * noise(x * 50, y * threads + 70);
    const double weave =
        std::sin(x * threads * std::numbers::pi) * std::sin(y * threads * std::numbers::pi);
    return 0.2 * (warp + weft) + 0.14 * weave + 0.3 * fractal_noise(x * 3, y * 3, 3);
}

void paint(const std::filesystem::path& file, double (*shade)(double, double), sf::Color dark,
           sf::Color light) {
    sf::Image image;
    image.create(side, side);
    for (unsigned row = 0; row < side; ++row) {
        for (unsigned column = 0; column < side; ++column) {
            const double x = static_cast<double>(column) / side;
            const double y = static_cast<double>(row) / side;
            // The light falls off a little towards the corners, most at the lower right.
            const double dimming = 0.55 * (std::pow(x - 0.42, 2) + std::pow(y - 0.38, 2));
            const double share = std::clamp(0.58 + (shade(x, y) - dimming) / 2, 0.0, 1.0);
            const auto mix = [&](double a, double b) {
                return static_cast<sf::Uint8>(std::lerp(a, b, share));
            };
            image.setPixel(column, row,
                           {mix(dark.r, light.r), mix(dark.g, light.g), mix(dark.b, light.b)});
        }
    }
    if (!image.saveToFile(file.string())) throw std::runtime_error("cannot write " + file.string());
}

}  // namespace

void make_pictures(const std::filesystem::path& folder) {
    paint(folder / "1-wood.jpg", wood, {196, 142, 72}, {240, 202, 132});
    paint(folder / "2-paper.jpg", paper, {208, 195, 166}, {240, 232, 212});
    paint(folder / "3-slate.jpg", slate, {66, 76, 88}, {112, 124, 138});
    paint(folder / "4-jade.jpg", jade, {104, 156, 132}, {186, 218, 194});
    paint(folder / "5-linen.jpg", linen, {58, 82, 128}, {106, 134, 180});
}

}  // namespace gomoku::generator
