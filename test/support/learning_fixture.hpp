#pragma once

#include <string>
#include <vector>

#include "club_fixture.hpp"

namespace gomoku::test {

using Points = std::vector<Point>;

/// White ignores an open three with the sixth move, and Black misses five with the last.
inline const Points careless_game{{7, 7}, {7, 8},  {8, 7}, {8, 8},  {9, 7},
                                  {0, 0}, {10, 7}, {6, 7}, {14, 13}};

inline Json list_of(const Points& points) {
    boost::json::array list;
    for (const auto& [x, y] : points) list.emplace_back(boost::json::array{x, y});
    return list;
}

/// A small budget, at a priority that a busy machine does not starve.
inline LobbyOptions quick_analysis() {
    return {.grace = 120s, .analysis_nodes = 2000, .analysis_when_idle = false};
}

struct LearningFixture : ClubFixture {
    explicit LearningFixture(LobbyOptions options = quick_analysis())
        : ClubFixture(std::move(options)) {}

    /// Ann and Bo make these moves in the room R.
    void play(const Points& moves, const Json& settings = Fields{}) {
        ann = as("Ann", "create", {{"room", "R"}, {"settings", settings}});
        bo = as("Bo", "join", {{"room", "R"}});
        for (std::size_t ply = 0; ply < moves.size(); ++ply)
            move(ply % 2 == 0 ? ann : bo, moves[ply].x, moves[ply].y);
    }

    /// Bo resigns, and both leave. Returns the game's id.
    std::string finish() {
        send(bo, "resign");
        std::string game = text_at(ann->last("over"), "/game");
        for (const Client& each : {ann, bo}) send(each, "leave");
        return game;
    }

    Client ann;
    Client bo;
};

/// The last answer's type, or its code if it is a refusal.
inline std::string last_outcome(const Client& who) {
    return outcome_of(who->heard.back());
}

}  // namespace gomoku::test
