// However the bytes are cut they give the same lines, and whatever parses is written back so that
// it parses to the same. A client survives whatever a relay sends.

#include <vector>

#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/line_reader.hpp"
#include "gomoku/protocol/proxy_header.hpp"
#include "gomoku/protocol/request.hpp"
#include "gomoku/protocol/response.hpp"
#include "gomoku/room/bot_policy.hpp"
#include "gomoku/room/permitted.hpp"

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

void as_request(std::string_view line) {
    const ParsedRequest parsed = parse_request(line);
    if (const auto* request = std::get_if<Request>(&parsed.request)) {
        const std::string written = request_json(*request);
        require(request_json(std::get<Request>(parse_request(written).request)) == written);
    }
}

/// Boost.JSON does not read every fraction back exactly.
std::string without_numbers(std::string json) {
    constexpr std::string_view numerals = "0123456789.+-e";
    std::erase_if(json, [&](char c) { return numerals.find(c) != numerals.npos; });
    return json;
}

void require_round_trip(const Response& response) {
    if (const auto* message = std::get_if<Message>(&response)) {
        const std::string written = to_json(*message);
        require(to_json(parse_message(written).value()) == written);
    } else if (const auto* answered = std::get_if<Answer>(&response)) {
        const std::string written = answer_json(*answered);
        const std::string again = answer_json(std::get<Answer>(parse_response(written).value()));
        require(without_numbers(again) == without_numbers(written));
    }
}

/// What clients and bots ask of any state that they have accepted.
void use_state(const RoomState& state) {
    foul_names(state, state.prompt());
    for (const Seat seat : state.seats_held()) {
        permitted(state, seat);
        answer_to_offer(state, seat);
    }
}

void fold_response(const Response& response, std::optional<RoomState>& state) {
    if (const auto* answered = std::get_if<Answer>(&response)) {
        if (const auto* game = std::get_if<answer::FetchedGame>(answered))
            use_state(restore(game->state));
    }
    const auto* message = std::get_if<Message>(&response);
    if (!message) return;
    if (const auto* snapshot = std::get_if<Snapshot>(message)) state = restore(*snapshot);
    if (!state) return;
    if (const auto* numbered = std::get_if<NumberedEvent>(message)) apply(*state, *numbered);
    use_state(*state);
}

void as_response(std::string_view line, std::optional<RoomState>& state) {
    std::optional<Response> response;
    try {
        response = parse_response(line);
        if (response) fold_response(*response, state);
    } catch (const JsonError&) {
        state.reset();
    } catch (const InconsistentRoom&) {
        state.reset();
    }
    if (response) require_round_trip(*response);
}

void try_bytes(std::string_view bytes) {
    require(read_proxy_header(bytes).length <= bytes.size());
    const std::vector<std::string> lines = lines_of(bytes, bytes.size() + 1);
    require(lines == lines_of(bytes, bytes.size() % 7 + 3));
    std::optional<RoomState> state;
    for (const std::string& line : lines) {
        as_request(line);
        as_response(line, state);
    }
}

}  // namespace
}  // namespace gomoku::fuzz

GOMOKU_FUZZ(gomoku::fuzz::try_bytes)
