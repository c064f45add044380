#include "gomoku/client/lobby_browser.hpp"

#include <utility>

namespace gomoku::client {
namespace {

constexpr Millis refresh_period{3000};

}  // namespace

void LobbyBrowser::show_page(int page) {
    page_ = page;
    refresh_at_ = {};
    if (std::exchange(problem_, std::nullopt)) connection_.reset();
}

bool LobbyBrowser::poll(Instant now) {
    if (problem_) return false;
    if (!connection_)
        connection_ = std::make_unique<Connection>(network_, address_, latest_protocol_version);
    if (now >= refresh_at_) {
        connection_->send(command::List{page_});
        refresh_at_ = now + refresh_period;
    }
    const std::vector<Connection::Incoming> arrived = connection_->take();
    for (const Connection::Incoming& incoming : arrived) {
        const auto* message = std::get_if<Message>(&incoming);
        if (!message) {
            if (!problem_) problem_ = std::get<Failure>(incoming);
        } else if (const auto* rooms = std::get_if<RoomList>(message)) {
            list_ = *rooms;
        } else if (const auto* refused = std::get_if<Refusal>(message)) {
            problem_ = *refused;
        }
    }
    return !arrived.empty();
}

}  // namespace gomoku::client
