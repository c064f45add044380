#include "sounds.hpp"

#include <array>
#include <memory>
#include <utility>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <fcntl.h>
#include <unistd.h>

namespace gomoku::client::window {
namespace {

constexpr std::chrono::seconds device_held_for{2};

/// Without a sound card, ALSA and OpenAL write dozens of lines straight to standard error.
class StderrSilencer {
public:
    StderrSilencer() : saved_(dup(STDERR_FILENO)) {
        const int null_device = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(null_device, STDERR_FILENO);
        close(null_device);
    }
    StderrSilencer(const StderrSilencer&) = delete;
    StderrSilencer& operator=(const StderrSilencer&) = delete;
    ~StderrSilencer() {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }

private:
    int saved_;
};

/// SFML keeps the device open for as long as one of these lives.
struct Voice {
    sf::SoundBuffer buffer;
    sf::Sound sound;
};

using Voices = std::array<Voice, all_of<SoundEffect>().size()>;

std::unique_ptr<Voices> open_voices(const std::filesystem::path& folder) {
    const StderrSilencer silencer;
    auto voices = std::make_unique<Voices>();
    for (const SoundEffect effect : all_of<SoundEffect>()) {
        Voice& voice = (*voices)[static_cast<std::size_t>(effect)];
        const auto file = folder / (std::string(name_of(effect)) + ".wav");
        if (voice.buffer.loadFromFile(file.string())) voice.sound.setBuffer(voice.buffer);
    }
    return voices;
}

}  // namespace

Sounds::Sounds(std::filesystem::path folder)
    : folder_(std::move(folder)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Sounds::play(SoundEffect effect) {
    const std::scoped_lock lock(mutex_);
    effect_ = effect;
    wanted_.notify_one();
}

void Sounds::run(const std::stop_token& stop) {
    std::unique_ptr<Voices> voices;
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        const auto timeout = voices ? device_held_for : std::chrono::hours(1);
        wanted_.wait_for(lock, stop, timeout, [this] { return effect_.has_value(); });
        const auto effect = std::exchange(effect_, std::nullopt);
        lock.unlock();
        if (!effect) {
            voices.reset();
            continue;
        }
        if (!voices) voices = open_voices(folder_);
        (*voices)[static_cast<std::size_t>(*effect)].sound.play();
    }
}

}  // namespace gomoku::client::window
