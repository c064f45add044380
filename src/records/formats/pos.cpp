#include <bitset>

#include "formats.hpp"
#include "records/tree_builder.hpp"

namespace gomoku::records {
namespace {

constexpr int pos_board_size = 15;
/// The byte that RenLib writes for a pass.
constexpr unsigned char pos_pass = 0xF0;

}  // namespace

/// There is no signature: only a count, and then that many different points.
bool looks_like_pos(std::string_view bytes) {
    if (bytes.size() < 2 || static_cast<unsigned char>(bytes[0]) != bytes.size() - 1) return false;
    std::bitset<std::size_t{pos_board_size} * pos_board_size> taken;
    for (const char byte : bytes.substr(1)) {
        const auto point = static_cast<unsigned char>(byte);
        if (point == pos_pass) continue;
        if (point >= taken.size() || taken[point]) return false;
        taken.set(point);
    }
    return true;
}

void read_pos(std::string_view bytes, Collector& collector) {
    Record record{.size = pos_board_size};
    TreeBuilder builder(record, collector);
    for (std::size_t at = 1; at < bytes.size(); ++at) {
        const auto point = static_cast<unsigned char>(bytes[at]);
        builder.play(
            point == pos_pass ? Move() : Point{point % pos_board_size, point / pos_board_size},
            bytes.substr(at));
    }
    collector.add(std::move(record), bytes);
}

}  // namespace gomoku::records
