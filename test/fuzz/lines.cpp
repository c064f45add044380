// However the bytes are cut they give the same lines, and whatever parses is written back so that
// it parses to the same. A client survives whatever a relay sends.

#include <vector>

#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/line_reader.hpp"
#include "gomoku/protocol/proxy_header.hpp"
#include "gomoku/protocol/request.hpp"
#include "gomoku/protocol/response.hpp"
#include "gomoku/room/room_state.hpp"

#include "require.hpp"

namespace gomoku::fuzz {
namespace {

std::vector<std::string> lines_of(std::string_view bytes, std::size_t piece) {
    LineReader reader(1000);
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
        reader.feed(bytes.substr(at, piece));
        while (const auto line = reader.next()) lines.emplace_back(*line);
    }
    return lines;
}

void as_command(std::string_view line) {
    const ParsedRequest parsed = parse_request(line);
    if (const auto* request = std::get_if<Request>(&parsed.request)) {
        const std::string written = request_json(*request);
        require(request_json(std::get<Request>(parse_request(written).request)) == written);
    }
}

void as_message(std::string_view line, std::optional<RoomState>& state) {
    try {
        const auto response = parse_response(line);
        const auto* message = response ? std::get_if<Message>(&*response) : nullptr;
        if (const auto* snapshot = message ? std::get_if<Snapshot>(message) : nullptr)
            state = restore(*snapshot);
        if (const auto* event = message && state ? std::get_if<NumberedEvent>(message) : nullptr)
            apply(*state, *event);
    } catch (const JsonError&) {
        state.reset();
    } catch (const InconsistentRoom&) {
        state.reset();
    }
}

void try_bytes(std::string_view bytes) {
    require(read_proxy_header(bytes).length <= bytes.size());
    const std::vector<std::string> lines = lines_of(bytes, bytes.size() + 1);
    require(lines == lines_of(bytes, bytes.size() % 7 + 3));
    std::optional<RoomState> state;
    for (const std::string& line : lines) {
        as_command(line);
        as_message(line, state);
    }
}

}  // namespace
}  // namespace gomoku::fuzz

GOMOKU_FUZZ(gomoku::fuzz::try_bytes)
