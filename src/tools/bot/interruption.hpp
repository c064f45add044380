#pragma once

#include <csignal>

namespace gomoku::client {

/// The signal that has asked the bot to stop, or 0.
inline volatile std::sig_atomic_t interruption = 0;

}  // namespace gomoku::client
