#include <cmath>
#include <numbers>
#include <stdexcept>
#include <vector>

#include <SFML/Audio/OutputSoundFile.hpp>

#include "generator.hpp"

namespace gomoku::generator {
namespace {

constexpr unsigned sample_rate = 22050;

/// A sine wave that starts at time 0 and decays exponentially.
double damped_sine(double time, double hertz, double decay) {
    if (time < 0) return 0;
    const double attack = 1 - std::exp(-time / 0.0004);
    return attack * std::exp(-time / decay) * std::sin(2 * std::numbers::pi * hertz * time);
}

double chime(double time, double hertz) {
    return damped_sine(time, hertz, 0.11) + 0.25 * damped_sine(time, 2 * hertz, 0.06);
}

/// The click of the stone, over the knock of the board.
double stone(double time) {
    const double click =
        white_noise(static_cast<int>(time * sample_rate)) * std::exp(-time / 0.0016);
    return 0.22 * click + 0.22 * damped_sine(time, 2350, 0.006) +
           0.26 * damped_sine(time, 940, 0.013) + 0.2 * damped_sine(time, 410, 0.022);
}

double turn(double time) {
    return stone(time) + 0.14 * chime(time - 0.09, 880);
}

double over(double time) {
    return stone(time) + 0.16 * (chime(time - 0.12, 523.25) + chime(time - 0.24, 659.25) +
                                 chime(time - 0.36, 783.99));
}

void write_wav(const std::filesystem::path& file, double (*wave)(double), double seconds) {
    std::vector<sf::Int16> samples(static_cast<std::size_t>(seconds * sample_rate));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] =
            static_cast<sf::Int16>(32000 * std::tanh(wave(static_cast<double>(i) / sample_rate)));
    }
    sf::OutputSoundFile output;
    if (!output.openFromFile(file.string(), sample_rate, 1))
        throw std::runtime_error("cannot write " + file.string());
    output.write(samples.data(), samples.size());
}

}  // namespace

void make_sounds(const std::filesystem::path& folder) {
    write_wav(folder / "stone.wav", stone, 0.15);
    write_wav(folder / "turn.wav", turn, 0.7);
    write_wav(folder / "over.wav", over, 1.0);
}

}  // namespace gomoku::generator
