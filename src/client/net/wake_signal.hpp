#pragma once

#include <array>
#include <cerrno>
#include <system_error>

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "gomoku/core/clock.hpp"

namespace gomoku::client {

/// Lets one thread wake another that is also waiting on a file descriptor.
class WakeSignal {
public:
    WakeSignal() : descriptor_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {
        if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "eventfd");
    }
    WakeSignal(const WakeSignal&) = delete;
    WakeSignal& operator=(const WakeSignal&) = delete;
    ~WakeSignal() { close(descriptor_); }

    void notify() const { eventfd_write(descriptor_, 1); }

    /// Returns whether `also` is readable, or at its end.
    bool wait(int also, Millis timeout) const {
        std::array<pollfd, 2> watched{{{descriptor_, POLLIN, 0}, {also, POLLIN, 0}}};
        poll(watched.data(), watched.size(), static_cast<int>(timeout.count()));
        eventfd_t count = 0;
        if (watched[0].revents != 0) eventfd_read(descriptor_, &count);
        return watched[1].revents != 0;
    }

private:
    int descriptor_;
};

}  // namespace gomoku::client
