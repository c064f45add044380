#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/line_reader.hpp"

#include "json_session.hpp"

namespace gomoku {
namespace {

class NativeSession final : public JsonSession {
public:
    using JsonSession::JsonSession;

    void deliver(const Outgoing& outgoing) override { send({}, outgoing.line); }
    void deliver_answer(std::string_view line) override { send({}, line); }
    void dismiss() override { socket().finish(); }
};

}  // namespace

asio::awaitable<void> serve_native(Accepted& accepted) {
    const auto session = std::make_shared<NativeSession>(accepted);
    std::optional<Refusal> final_error = accepted.rejection;
    LineReader reader(max_command_bytes);
    std::string_view bytes = accepted.first_bytes;
    while (!final_error && !bytes.empty()) {
        reader.feed(bytes);
        while (const auto line = reader.next()) session->handle_line(*line);
        if (reader.overflowed()) {
            final_error = refusal::too_large();
        } else {
            bytes = co_await accepted.socket->read();
        }
    }
    if (!final_error && accepted.socket->timed_out()) final_error = refusal::too_slow();
    session->end(final_error);
    co_await accepted.socket->drain();
}

}  // namespace gomoku
