#include "embedded_relay.hpp"

namespace gomoku::client {

std::unique_ptr<BackgroundRelay> relay_on_any_port(RelayOptions options) {
    try {
        return std::make_unique<BackgroundRelay>(options);
    } catch (const ListenError&) {
        options.port = 0;
        return std::make_unique<BackgroundRelay>(options);
    }
}

EmbeddedRelay::EmbeddedRelay(const Plan& plan, const SessionOptions& session,
                             const std::filesystem::path& folder) {
    const bool hosting = plan.intent == Intent::host;
    RelayOptions options{.bind = hosting ? plan.address.host : "127.0.0.1",
                         .port = hosting ? plan.address.port : std::uint16_t{0},
                         .data = folder,
                         .lobby = {.computer_pause = session.computer_pause,
                                   .pair_into_any_room = hosting,
                                   .page = hosting ? session.page : ""}};
    if (!hosting) options.max_rate = 0;
    // Friends are shown the port anyway, so any will do.
    relay_ = relay_on_any_port(options);
    const bool everywhere = options.bind.empty();
    address_ = {everywhere ? "127.0.0.1" : options.bind, relay_->port()};
    if (!hosting) return;
    if (everywhere) hosted_at_ = own_addresses(address_.port);
    if (hosted_at_.empty()) hosted_at_.push_back(address_);
}

}  // namespace gomoku::client
