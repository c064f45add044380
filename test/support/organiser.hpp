#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "catch.hpp"
#include "process.hpp"
#include "wire.hpp"

namespace gomoku::test {

/// Runs a tournament for the clients' tests. Each request has a connection of its own, so it
/// outlasts a restart of the relay.
class Organiser {
public:
    static std::string key_of(const std::string& name) { return name + std::string(32, 'k'); }

    explicit Organiser(std::uint16_t port, std::string key = key_of("organiser"))
        : port_(port), key_(std::move(key)) {}

    const std::string& code() const { return code_; }
    std::string host() const { return "127.0.0.1:" + std::to_string(port_); }
    std::string link() const { return "http://" + host() + "/?tournament=" + code_; }

    /// Sends the request as the organiser, about the tournament, unless it says otherwise.
    Json ask(boost::json::object request, const char* answer = "tournament") const {
        request["version"] = 2;
        request.emplace("key", key_);
        if (!code_.empty()) request.emplace("tournament", code_);
        Wire wire(port_);
        wire.send(serialize(request));
        return wire.expect(answer);
    }

    void open(boost::json::object fields = {}) {
        fields["type"] = "new_tournament";
        fields.emplace("title", "Cup");
        fields.emplace("format", "swiss");
        code_ = ask(fields).at("code").as_string();
    }

    /// Opens a club with that one member, and a tournament in it. Returns the card.
    std::string open_in_club(const std::string& member) {
        const Json club = ask({{"type", "new_club"}, {"title", "Stones"}}, "club").at("code");
        const Json cards =
            ask({{"type", "add_members"}, {"club", club}, {"names", boost::json::array{member}}},
                "cards");
        open({{"club", club}});
        return std::string(cards.at("members").at(0).at("card").as_string());
    }

    void enter(const std::string& name) const {
        ask({{"type", "enter"}, {"key", key_of(name)}, {"name", name}});
    }

    Json tournament() const { return ask({{"type", "tournament"}}); }
    Json standings() const { return ask({{"type", "standings"}}, "standings").at("rows"); }

    void await(const char* field, const Json& value) const {
        CAPTURE(field, value);
        REQUIRE(eventually([&] { return tournament().as_object()[field] == value; }));
    }

    void start_round() const { ask({{"type", "next_round"}}); }

    /// Seats someone whom `enter` has entered at their board.
    Wire sit(const std::string& name) const {
        const Json you = ask({{"type", "tournament"}, {"key", key_of(name)}}).at("you");
        Wire wire(port_);
        wire.send(serialize(Json{{"version", 2},
                                 {"type", "resume"},
                                 {"room", you.at("board").at("room")},
                                 {"key", key_of(name)}}));
        wire.expect("seated");
        return wire;
    }

    /// They sit, and resign as soon as their opponent has come. Before a stone, that is a forfeit.
    void resign(const std::string& name) const {
        Wire wire = sit(name);
        wire.expect_status("playing");
        wire.send(R"({"type":"resign"})");
        wire.expect("over");
    }

private:
    std::uint16_t port_;
    std::string key_;
    std::string code_;
};

}  // namespace gomoku::test
