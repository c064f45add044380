#include "relay/net/output_queue.hpp"

#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("a broadcast is stored once in each form, however many queues hold it", "[relay]") {
    ChunkCache cache;
    std::vector<OutputQueue> queues(1000);
    for (const std::string body : {"offered", "retired"}) {
        for (std::size_t i = 0; i < queues.size(); ++i)
            queues[i].push(cache.joined(i % 2 == 0 ? "" : "frame ", body));
    }
    CHECK(*queues[0].chunks()[0] == "offered");
    CHECK(*queues[1].chunks()[1] == "frame retired");
    for (std::size_t i = 0; i < queues.size(); ++i)
        REQUIRE(std::ranges::equal(queues[i].chunks(), queues[i % 2].chunks()));
}

TEST_CASE("an output queue gives back every byte in order, however the writes are cut", "[relay]") {
    Rng rng(5);
    ChunkCache cache;
    OutputQueue queue;
    std::string pushed;
    std::string written;
    for (int step = 0; step < 300 || !queue.empty(); ++step) {
        if (step < 300) {
            const std::string body(1 + rng.below(200), static_cast<char>('a' + step % 26));
            queue.push(cache.joined("<", body));
            pushed += "<" + body;
        }
        std::string waiting;
        for (const Chunk& chunk : queue.chunks()) waiting += *chunk;
        REQUIRE(queue.weight() >= waiting.size());
        const std::string taken = waiting.substr(queue.offset(), rng.below(200));
        written += taken;
        queue.consume(taken.size());
    }
    CHECK((written == pushed));
    CHECK(queue.weight() == 0);
}

}  // namespace
}  // namespace gomoku::test
