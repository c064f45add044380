#include "gomoku/core/overloaded.hpp"
#include "gomoku/protocol/classic.hpp"
#include "gomoku/protocol/line_reader.hpp"

#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using Lines = std::vector<std::string>;

TEST_CASE("lines come out the same wherever the stream is cut", "[protocol]") {
    Rng rng(6);
    for (int round = 0; round < 300; ++round) {
        Lines sent;
        std::string stream;
        for (int line = 0; line < 8; ++line) {
            sent.emplace_back(rng.below(11), static_cast<char>('a' + line));
            stream += sent.back() + (rng.one_in(2) ? "\r\n" : "\n");
        }
        LineReader reader(10);
        Lines received;
        for (const std::string& piece : rng.split(stream, 25)) {
            reader.feed(piece);
            while (const auto line = reader.next()) received.emplace_back(*line);
        }
        REQUIRE(received == sent);
    }
}

TEST_CASE("a long line overflows without waiting for its end", "[protocol]") {
    LineReader reader(4);
    reader.feed(GENERATE("abcd\nabcde", "abcd\nabcde\nab\n"));
    CHECK(reader.next() == "abcd");
    CHECK_FALSE(reader.next());
    CHECK(reader.overflowed());
}

std::string spelling(const classic::Request& request) {
    return std::visit(
        Overloaded{[](classic::Join) { return std::string("join|"); },
                   [](classic::Place place) { return classic::move(place.point); },
                   [](classic::Withdraw lift) { return classic::withdraw(lift.point); },
                   [](classic::Claim) { return std::string("over|黑方获胜"); },
                   [](classic::Exit) { return std::string("exit|"); },
                   [](classic::Garbage) { return std::string("garbage"); }},
        request);
}

TEST_CASE("classic requests come out the same however they are glued and cut", "[protocol]") {
    Rng rng(7);
    for (int round = 0; round < 1000; ++round) {
        Lines sent;
        std::string stream;
        for (int count = 0; count < 6; ++count) {
            const Point point{rng.below(15), rng.one_in(3) ? 1 : rng.below(15)};
            sent.push_back(spelling(rng.pick(std::vector<classic::Request>{
                classic::Join{}, classic::Place{point}, classic::Withdraw{point}, classic::Claim{},
                classic::Exit{}})));
            stream += sent.back();
        }
        classic::Reader reader;
        Lines received;
        for (const std::string& piece : rng.split(stream, 14)) {
            reader.feed(piece);
            while (const auto request = reader.next()) received.push_back(spelling(*request));
        }
        if (const auto request = reader.next(true)) received.push_back(spelling(*request));
        REQUIRE(received == sent);
    }
}

TEST_CASE("only a classic move that may go on waits for silence", "[protocol]") {
    classic::Reader reader;
    reader.feed("move|7,2move|7,1");
    CHECK(spelling(reader.next().value()) == "move|7,2");
    CHECK_FALSE(reader.next());
    CHECK(spelling(reader.next(true).value()) == "move|7,1");
    reader.feed("move|seven");
    CHECK(spelling(reader.next().value()) == "garbage");
}

TEST_CASE("a classic frame is 1,024 bytes, not characters", "[protocol]") {
    CHECK(classic::frame(classic::over("黑方获胜")) ==
          "over|黑方获胜|" + std::string(1024 - 18, ' '));
}

}  // namespace
}  // namespace gomoku::test
