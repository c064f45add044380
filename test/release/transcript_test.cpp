// Sends a relay what the first release was sent, and expects the answers that it gave.

#include <map>
#include <regex>

#include "fixtures.hpp"
#include "support/web_wire.hpp"

namespace gomoku::test {
namespace {

Json next_or_null(Wire& wire) {
    return wire.stream.at_end() ? Json() : wire.next();
}

Json next_or_null(WebWire& wire) {
    return wire.next();
}

/// Takes out what differs from run to run, and keeps its shape.
Json without_times(Json message) {
    boost::json::object& fields = message.as_object();
    if (Json* clocks = fields.if_contains("clocks")) *clocks = clocks->as_array().size();
    if (Json* sgf = fields.if_contains("sgf")) {
        *sgf = std::regex_replace(sgf->as_string().c_str(), std::regex(R"(DT\[[-0-9]{10}\])"), "");
    }
    return message;
}

/// A line is `WHO > command`, `WHO < message`, `WHO drops` or `WHO is closed`.
template <class Client, class... Target>
void replay_transcript(const std::string& name, const Target&... target) {
    const BackgroundRelay relay(on_loopback());
    std::map<std::string, Client> clients;
    std::map<std::string, std::string> fresh_tokens;
    const auto token_in = [](const Json& message) {
        const Json* token = message.as_object().if_contains("token");
        return token ? std::string(token->as_string()) : "";
    };
    for (const std::string& line : lines_of(bytes_of(first_release / name))) {
        CAPTURE(line);
        const std::string who = line.substr(0, line.find(' '));
        const std::string rest = line.substr(who.size() + 1);
        Client& client = clients.try_emplace(who, relay.port(), target...).first->second;
        if (rest == "drops" || rest == "is closed") {
            if (rest == "is closed") REQUIRE(next_or_null(client).is_null());
            clients.erase(who);
            continue;
        }
        Json recorded = json(rest.substr(2));
        const Json actual = rest.starts_with('<') ? next_or_null(client) : recorded;
        if (const std::string token = token_in(recorded); !token.empty()) {
            recorded.at("token") = fresh_tokens.try_emplace(token, token_in(actual)).first->second;
        }
        if (rest.starts_with('>')) {
            client.send(serialize(recorded));
        } else {
            require_all_of(without_times(actual), without_times(recorded));
        }
    }
}

TEST_CASE("a native game goes as it did in the first release", "[release]") {
    replay_transcript<Wire>("native.transcript");
}

TEST_CASE("a guided game goes as it did in the first release", "[release]") {
    replay_transcript<WebWire>("guided.transcript", "/ws?guided");
}

}  // namespace
}  // namespace gomoku::test
