#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/line_reader.hpp"

#include "json_session.hpp"

namespace gomoku {
namespace {

class NativeSession final : public JsonSession {
public:
    using JsonSession::JsonSession;

    void deliver(const Outgoing& outgoing) override { send(outgoing.line); }
    void dismiss() override { link().finish(); }
};

}  // namespace

asio::awaitable<void> serve_native(Arrival& arrival) {
    const auto session = std::make_shared<NativeSession>(arrival);
    std::optional<Refusal> last_words = arrival.turned_away;
    LineReader reader(max_command_bytes);
    std::string_view bytes = arrival.first_bytes;
    while (!last_words && !bytes.empty()) {
        reader.feed(bytes);
        while (const auto line = reader.next()) session->handle_line(*line);
        if (reader.overflowed()) {
            last_words = refusal::too_large();
        } else {
            bytes = co_await arrival.link->read();
        }
    }
    if (!last_words && arrival.link->timed_out()) last_words = refusal::too_slow();
    session->end(last_words);
    co_await arrival.link->drain();
}

}  // namespace gomoku
