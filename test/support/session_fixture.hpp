#pragma once

#include <utility>

#include "gomoku/client/wording.hpp"

#include "catch.hpp"
#include "process.hpp"
#include "wire.hpp"

namespace gomoku::test {

using namespace client;

inline Instant now() {
    return std::chrono::steady_clock::now();
}

inline Plan plan_for(std::uint16_t port, std::string room = {}) {
    return {Intent::play, {"127.0.0.1", port}, "Ann", std::move(room), {}};
}

struct SessionFixture {
    explicit SessionFixture(const Plan& plan, const SessionOptions& options = {},
                            Millis wait = patience)
        : network(wait), session(network, plan, options) {}

    void until(const std::function<bool()>& condition) {
        REQUIRE(eventually([&] {
            session.poll(now(), [](const Message&) {});
            return condition();
        }));
    }

    void enter() {
        until([&] { return session.inside(); });
    }

    void act(const Action& action) {
        REQUIRE_FALSE(session.act(action));
        until([&] { return !session.busy(); });
    }

    std::string problem() {
        until([&] { return session.problem().has_value(); });
        return explain(*session.problem());
    }

    const RoomState& state() const { return *session.model().state(); }
    std::string status() const { return status_text(session.model()); }

    Network network;
    Session session;
};

}  // namespace gomoku::test
