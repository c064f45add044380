#include <array>
#include <ostream>

#include "gomoku/core/notation.hpp"
#include "gomoku/engine/brain.hpp"
#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {
namespace {

struct BenchPosition {
    Variant variant;
    int size;
    std::string_view moves;
};

constexpr std::array<BenchPosition, 6> bench_positions{{
    {Variant::freestyle, 15, "c3 e4 d6 f6 g3"},
    {Variant::freestyle, 20, "c10 e11 d13 f9 e8 g10"},
    {Variant::standard, 15, "h8 i9 j10 i8 i7 g9 h9 h7"},
    {Variant::renju, 15, "h8 i9 f6 i7 i8 j8"},
    {Variant::caro, 15, "h8 h7 j8 i8 j9 g6"},
    {Variant::freestyle, 9, "e5 d4 d6 f4 e4 e6"},
}};

constexpr int bench_depth = 12;

}  // namespace

void run_bench(std::ostream& output) {
    Engine engine(std::size_t{4} << 20);
    std::uint64_t nodes = 0;
    const Instant start = std::chrono::steady_clock::now();
    for (const BenchPosition& position : bench_positions) {
        Setup setup{position.size, position.size, position.variant};
        for (const Move move : parse_moves(position.moves, position.size)) setup.play(move.value());
        const Analysis analysis = engine.search(setup, {.depth = bench_depth});
        nodes += analysis.nodes;
        output << position.moves << ": " << point_name(analysis.move().value(), position.size)
               << ", score " << analysis.score << '\n';
    }
    const Millis time = elapsed(start, std::chrono::steady_clock::now());
    output << "nodes " << nodes << "\nnodes a second " << 1000 * nodes / (time.count() + 1) << '\n';
}

}  // namespace gomoku::engine
