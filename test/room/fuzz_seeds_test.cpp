// `fuzz-lines` seldom finds a message's shape by itself, so a seed that no longer parses would
// leave that message untried.

#include <filesystem>
#include <fstream>
#include <set>

#include "gomoku/protocol/request.hpp"
#include "gomoku/protocol/response.hpp"
#include "gomoku/room/room_state.hpp"

#include "support/catch.hpp"

namespace gomoku::test {
namespace {

/// The alternatives of a variant, and of the variants within it.
template <class T>
constexpr std::size_t message_types = 1;
template <class... Alternatives>
constexpr std::size_t message_types<std::variant<Alternatives...>> =
    (message_types<Alternatives> + ...);

std::vector<std::string> seed_lines(std::string_view prefix) {
    std::vector<std::string> lines;
    for (const auto& file :
         std::filesystem::directory_iterator(GOMOKU_SOURCE_DIR "/test/fuzz/seeds")) {
        if (!file.path().filename().string().starts_with(prefix)) continue;
        std::ifstream input(file.path());
        for (std::string line; std::getline(input, line);) lines.push_back(line);
    }
    return lines;
}

/// A seed's first field is its type.
std::size_t types_among(const std::vector<std::string>& lines) {
    std::set<std::string> types;
    for (const std::string& line : lines) types.insert(line.substr(0, line.find_first_of(",}")));
    return types.size();
}

TEST_CASE("the fuzzer has a seed that parses for every request and answer", "[room]") {
    const std::vector<std::string> requests = seed_lines("requests-");
    for (const std::string& line : requests) {
        CAPTURE(line);
        CHECK(std::holds_alternative<Request>(parse_request(line).request));
    }
    CHECK(types_among(requests) == message_types<Request>);

    const std::vector<std::string> answers = seed_lines("answers-");
    for (const std::string& line : answers) {
        CAPTURE(line);
        const std::optional<Response> response = parse_response(line);
        CHECK((response && std::holds_alternative<Answer>(*response)));
    }
    CHECK(types_among(answers) == message_types<Answer>);
}

TEST_CASE("the fuzzer's games fold to their ends", "[room]") {
    std::optional<RoomState> state;
    for (const std::string& line : seed_lines("game-")) {
        CAPTURE(line);
        const Message message = std::get<Message>(parse_response(line).value());
        if (const auto* snapshot = std::get_if<Snapshot>(&message)) {
            state = restore(*snapshot);
        } else {
            REQUIRE_NOTHROW(apply(state.value(), std::get<NumberedEvent>(message)));
        }
    }
    CHECK(state.has_value());
}

}  // namespace
}  // namespace gomoku::test
