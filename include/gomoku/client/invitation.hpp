#pragma once

#include <string>
#include <utility>

#include "gomoku/present/qr_code.hpp"

namespace gomoku::client {

/// Makes a room's invitation one that takes no seat.
inline std::string link_for_watching(const std::string& invitation) {
    return invitation + "&watch";
}

struct Invitation {
    explicit Invitation(std::string url) : link(std::move(url)), code(link) {}

    /// Whether the link names this very computer, and so leads nowhere on another.
    bool is_loopback() const {
        const std::string host = link.substr(link.find("://") + 3);
        return host.starts_with("127.") || host.starts_with("localhost:") ||
               host.starts_with("[::1]");
    }

    std::string link;
    QrCode code;
};

}  // namespace gomoku::client
