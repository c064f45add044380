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
class Hush {
public:
    Hush() : saved_(dup(STDERR_FILENO)) {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush() {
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

using Voices = std::array<Voice, all_of<Cue>().size()>;

std::unique_ptr<Voices> open_voices(const std::filesystem::path& folder) {
    const Hush hush;
    auto voices = std::make_unique<Voices>();
    for (const Cue cue : all_of<Cue>()) {
        Voice& voice = (*voices)[static_cast<std::size_t>(cue)];
        const auto file = folder / (std::string(name_of(cue)) + ".wav");
        if (voice.buffer.loadFromFile(file.string())) voice.sound.setBuffer(voice.buffer);
    }
    return voices;
}

}  // namespace

Sounds::Sounds(std::filesystem::path folder)
    : folder_(std::move(folder)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Sounds::play(Cue cue) {
    const std::scoped_lock lock(mutex_);
    cue_ = cue;
    wanted_.notify_one();
}

void Sounds::run(const std::stop_token& stop) {
    std::unique_ptr<Voices> voices;
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        const auto patience = voices ? device_held_for : std::chrono::hours(1);
        wanted_.wait_for(lock, stop, patience, [this] { return cue_.has_value(); });
        const auto cue = std::exchange(cue_, std::nullopt);
        lock.unlock();
        if (!cue) {
            voices.reset();
            continue;
        }
        if (!voices) voices = open_voices(folder_);
        (*voices)[static_cast<std::size_t>(*cue)].sound.play();
    }
}

}  // namespace gomoku::client::window
