#pragma once

#include <utility>

#include "gomoku/client/finished_games.hpp"
#include "gomoku/client/unfinished_games.hpp"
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
            session.poll(now(), [&](const Message& message) { heard.push_back(message); });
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
    std::vector<Message> heard;
};

/// One person's data folder, laid out as the programs have it.
struct UserData {
    std::filesystem::path path(const char* name) const { return folder.path() / "gomoku" / name; }
    Words environment() const { return {"XDG_DATA_HOME=" + folder.path().string()}; }
    PlayerKeys keys() const { return PlayerKeys(path("keys")); }
    std::string key(std::uint16_t port) const {
        return keys().find({"127.0.0.1", port}).value().key;
    }

    SessionOptions options() const {
        return {.keeps_games_in = path("unfinished"),
                .keeps_records_in = path("games"),
                .keeps_keys_in = path("keys")};
    }

    Plan latest() const {
        return {.continues = SavedSession::claim_latest(path("unfinished")).value().folder()};
    }

    std::vector<UnfinishedGame> unfinished() const {
        Network network;
        UnfinishedGames list(network, keys(), path("unfinished"));
        const Instant began = now();
        REQUIRE(eventually([&] {
            list.poll(began);
            return !list.is_loading();
        }));
        return list.games();
    }

    /// At least that many, if there are.
    std::vector<FinishedGame> finished(std::size_t count = 1) const {
        Network network;
        FinishedGames list(network, keys(), path("games"));
        REQUIRE(eventually([&] {
            list.poll();
            list.want(count);
            return !list.is_loading();
        }));
        return list.games();
    }

    TemporaryFolder folder;
};

/// Bo opens the room and plays h8. The user joins, and goes with the seat kept.
inline Wire game_left_for_later(const UserData& user, std::uint16_t port, const std::string& room,
                                const std::string& settings = "{}") {
    Wire bo(port);
    bo.enter(R"({"type":"create","version":2,"name":"Bo","room":")" + room + R"(","settings":)" +
             settings + "}");
    SessionFixture ann(plan_for(port, room), user.options());
    bo.expect("started");
    bo.move(7, 7);
    ann.until([&] { return ann.session.inside() && ann.state().ply() == 1; });
    ann.session.keep_seat();
    return bo;
}

inline void resign_and_leave(Wire& wire) {
    wire.send(R"({"type":"leave"})");
    wire.stream.read_rest();
}

}  // namespace gomoku::test
