#pragma once

#include <string>

#include <openssl/evp.h>

#include "learning_fixture.hpp"
#include "wire.hpp"

namespace gomoku::test {

/// Black wins with k8 (10, 7), and after the reply at l8 with k5 (10, 10).
inline const std::string four_three_problem =
    "(;GM[4]SZ[15]GN[Four-three]AB[hh][ih][jh][ki][kj]AW[gh][aa][ao][oa][oo];B[kh];W[lh];B[kk])";
/// Black wins with g8 (6, 7).
inline const std::string open_four_problem =
    "(;GM[4]SZ[15]GN[Open four]AB[hh][ih][jh]AW[hi][ii][aa])";

inline Fields file_fields(const std::string& bytes, std::size_t offset = 0,
                          std::size_t length = 2700) {
    const std::string part = bytes.substr(offset, length);
    std::string data(part.size() * 2 + 8, ' ');
    data.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(data.data()),
                                reinterpret_cast<const unsigned char*>(part.data()),
                                static_cast<int>(part.size())));
    return {{"bytes", bytes.size()}, {"offset", offset}, {"data", data}};
}

struct HomeworkFixture : LearningFixture {
    explicit HomeworkFixture(LobbyOptions options = quick_analysis())
        : LearningFixture(std::move(options)) {
        open_club({"Ann", "Bo", "Cy"});
    }

    /// Sends it in parts, on one connection.
    Client upload(const std::string& bytes, const Fields& more = {}) {
        const Client who = arrive({{"type", "ping"}});
        for (std::size_t offset = 0; offset == 0 || offset < bytes.size(); offset += 2700) {
            Fields fields = file_fields(bytes, offset);
            fields.insert(more.begin(), more.end());
            fields.insert({{"type", "add_file"}, {"key", key_of("Org")}, {"club", club}});
            say(who, fields);
        }
        return who;
    }

    /// The four-three, and then the open four.
    void set_both(Fields fields = {}) {
        upload(four_three_problem + open_four_problem);
        fields.emplace("title", "Week 1");
        must("Org", "set_homework", std::move(fields));
    }

    Json draft() { return must("Org", "homework_preview").at("puzzles"); }
    Json results() { return must("Org", "homework_results", {{"assignment", 1}}); }

    Json step(const std::string& name, const char* type, int number, Fields fields = {}) {
        fields.insert({{"assignment", 1}, {"number", number}, {"ply", 0}});
        return ask(name, type, std::move(fields));
    }

    Json try_move(const std::string& name, int number, Point point, int ply = 0) {
        return step(name, "homework_move", number, {{"x", point.x}, {"y", point.y}, {"ply", ply}});
    }
};

/// Sets both problems on a real relay, for a club whose one member is Ann.
struct WiredHomework {
    explicit WiredHomework(std::uint16_t relay_port) : port(relay_port) {
        club = text_at(ask("Org", "new_club", {{"title", "Stones"}}), "/code");
        card = text_at(ask("Org", "add_members", {{"names", boost::json::array{"Ann"}}}),
                       "/members/0/card");
        ask("Ann", "use_card", {{"card", card}});
        Wire upload = send("Org", "add_file", file_fields(four_three_problem + open_four_problem));
        while (upload.expect("homework_added").at("done") == false) {
        }
        ask("Org", "set_homework", {{"title", "Week 1"}});
    }

    Wire send(const std::string& name, const char* type, Fields fields) const {
        fields.insert({{"type", type},
                       {"version", 2},
                       {"key", key_of(name)},
                       {"club", club},
                       {"assignment", 1}});
        if (fields.at("type") == "set_homework") fields.erase("assignment");
        Wire wire(port);
        wire.send(serialize(fields));
        return wire;
    }

    Json ask(const std::string& name, const char* type, Fields fields = {}) const {
        return send(name, type, std::move(fields)).next();
    }

    Json marks() const { return ask("Org", "homework_results").at_pointer("/rows/0/marks"); }

    std::uint16_t port;
    std::string club;
    std::string card;
};

}  // namespace gomoku::test
