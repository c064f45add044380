#pragma once

#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <thread>

#include "gomoku/core/spelling.hpp"

namespace gomoku::client::window {

enum class SoundEffect : std::uint8_t { stone, turn, over };

constexpr auto spellings(SoundEffect) {
    return spelled("stone", "turn", "over");
}

/// Plays on a thread of its own, because opening the audio device takes a while. It holds the
/// device only around a sound, because an open one costs processor time.
class Sounds {
public:
    explicit Sounds(std::filesystem::path folder);

    void play(SoundEffect effect);

private:
    void run(const std::stop_token& stop);

    std::filesystem::path folder_;
    std::mutex mutex_;
    std::condition_variable_any wanted_;
    std::optional<SoundEffect> effect_;
    std::jthread thread_;
};

}  // namespace gomoku::client::window
