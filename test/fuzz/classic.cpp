// Two classic clients send anything, in turns that a line feed ends, through the real reader and
// interpreter into a real lobby. What goes back always fits one frame.

#include <array>

#include <spdlog/spdlog.h>

#include "gomoku/relay/lobby.hpp"

#include "relay/classic/classic_adapter.hpp"
#include "require.hpp"

namespace gomoku::fuzz {
namespace {

struct Client final : Participant {
    PlayerKind kind() const override { return PlayerKind::classic; }
    void deliver(const Outgoing& outgoing) override { adapter.on_message(outgoing.message); }
    void dismiss() override {}

    classic::Reader reader;
    ClassicAdapter adapter;
};

void forward(Lobby& lobby, const std::shared_ptr<Client>& client) {
    while (const auto output = client->adapter.take_output()) {
        const auto* command = std::get_if<Command>(&*output);
        command ? lobby.handle(client, *command)
                : lobby.call_off(client, std::get<EndReason>(*output));
    }
    while (const auto reply = client->adapter.take_reply())
        require(reply->size() < classic::frame_bytes);
}

void try_bytes(std::string_view bytes) {
    spdlog::set_level(spdlog::level::off);
    VolatileJournal journal;
    Metrics metrics;
    Lobby lobby({}, journal, metrics, {[] { return Instant(); }, [](Instant) {}});
    const std::array clients{std::make_shared<Client>(), std::make_shared<Client>()};
    for (const auto& client : clients) client->reader.feed(classic::join);

    for (std::size_t turn = 0; !bytes.empty(); ++turn) {
        const auto& client = clients[turn % 2];
        const std::string_view sent = bytes.substr(0, bytes.find('\n'));
        bytes.remove_prefix(std::min(sent.size() + 1, bytes.size()));
        client->reader.feed(sent);
        forward(lobby, client);
        while (const auto request = client->reader.next(sent.size() % 2 == 0)) {
            client->adapter.on_request(*request);
            forward(lobby, client);
        }
    }
    for (const auto& client : clients) lobby.disconnect(client);
    require(lobby.room_count() == 0);
}

}  // namespace
}  // namespace gomoku::fuzz

GOMOKU_FUZZ(gomoku::fuzz::try_bytes)
