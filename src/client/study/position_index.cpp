#include "gomoku/client/position_index.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <random>

#include "gomoku/review/position.hpp"

namespace gomoku::client {
namespace {

/// A file may repeat one position millions of times.
constexpr std::size_t most_matches = 64;

std::uint64_t zobrist_key(Point point, Colour colour) {
    constexpr std::size_t colours = all_of<Colour>().size();
    static const auto keys = [] {
        std::array<std::uint64_t, colours * Board::max_size * Board::max_size> made{};
        std::ranges::generate(made, std::mt19937_64());
        return made;
    }();
    return keys[(point.x * Board::max_size + point.y) * colours + static_cast<std::size_t>(colour)];
}

/// A position's Zobrist hash in each orientation.
class SymmetricHash {
public:
    explicit SymmetricHash(const Board& board) : size_(board.size()) {
        for (const auto& [point, colour] : review::Position{board}.stones()) add(point, colour);
    }

    void add(Point point, Colour colour) {
        for (std::size_t symmetry = 0; symmetry < hashes_.size(); ++symmetry) {
            hashes_[symmetry] ^= zobrist_key(Orientation{size_, symmetry}.shown(point), colour);
        }
    }

    /// The ply is part of it, so that passes never lead back to an earlier node.
    std::uint64_t key(std::size_t ply, Colour mover) const {
        return std::ranges::min(hashes_) ^ (ply * 4 + static_cast<std::size_t>(mover));
    }

private:
    int size_;
    std::array<std::uint64_t, symmetries.size()> hashes_{};
};

std::optional<Orientation> orientation_between(const Board& stored, const Board& shown,
                                               Orientation preferred) {
    const std::vector<records::Stone> stones = review::Position{stored}.stones();
    if (stones.size() != review::Position{shown}.stones().size()) return std::nullopt;
    for (std::size_t turn = 0; turn < symmetries.size(); ++turn) {
        const Orientation each{stored.size(), (preferred.symmetry + turn) % symmetries.size()};
        const auto is_shown = [&](const records::Stone& stone) {
            return shown.at(each.shown(stone.point)) == stone.colour;
        };
        if (std::ranges::all_of(stones, is_shown)) return each;
    }
    return std::nullopt;
}

}  // namespace

PositionIndex::PositionIndex(const records::Record& record)
    : entries_(entries_from(record, records::GameTree::root)) {}

std::vector<PositionIndex::Entry> PositionIndex::entries_from(const records::Record& record,
                                                              records::NodeId top) {
    struct Visit {
        records::NodeId node;
        std::size_t ply;
        SymmetricHash hash;
    };
    const records::GameTree& tree = record.tree;
    std::vector<Entry> entries;
    std::vector<Visit> pending{
        {top, tree.path_to(top).size(), SymmetricHash(board_at(record, top))}};
    while (!pending.empty()) {
        const Visit visit = pending.back();
        pending.pop_back();
        if (visit.ply > 0)
            entries.push_back({visit.hash.key(visit.ply, tree.colour(visit.node)), visit.node});
        for (auto child = tree.first_child(visit.node); child; child = tree.next_sibling(*child)) {
            pending.push_back({*child, visit.ply + 1, visit.hash});
            if (const Move move = tree.move(*child))
                pending.back().hash.add(*move, tree.colour(*child));
        }
    }
    std::ranges::sort(entries);
    return entries;
}

void PositionIndex::add(const records::Record& record, records::NodeId node) {
    const std::vector<Entry> added = entries_from(record, node);
    const auto first = entries_.insert(entries_.end(), added.begin(), added.end());
    std::ranges::inplace_merge(entries_, first);
}

void PositionIndex::remove(const records::Record& record, records::NodeId node) {
    std::vector<bool> gone(record.tree.size());
    for (const Entry& entry : entries_from(record, node))
        gone[static_cast<std::size_t>(entry.node)] = true;
    std::erase_if(entries_,
                  [&](const Entry& entry) { return gone[static_cast<std::size_t>(entry.node)]; });
}

std::vector<PositionIndex::Match> PositionIndex::find(const records::Record& record,
                                                      const Query& query,
                                                      Orientation preferred) const {
    const std::uint64_t key = SymmetricHash(query.board).key(query.ply, query.mover);
    std::vector<Match> matches;
    for (const Entry& entry : std::ranges::equal_range(entries_, key, {}, &Entry::key)) {
        const Board stored = board_at(record, entry.node);
        if (const auto orientation = orientation_between(stored, query.board, preferred))
            matches.push_back({entry.node, *orientation});
        if (matches.size() == most_matches) break;
    }
    return matches;
}

std::vector<Point> PositionIndex::moves_into(const Query& before) const {
    const SymmetricHash hash(before.board);
    const int size = before.board.size();
    std::vector<Point> points;
    for (int index = 0; index < size * size; ++index) {
        const Point point{index / size, index % size};
        if (!before.board.is_free(point)) continue;
        SymmetricHash after = hash;
        after.add(point, before.mover);
        const std::uint64_t key = after.key(before.ply, before.mover);
        if (std::ranges::binary_search(entries_, key, {}, &Entry::key)) points.push_back(point);
    }
    return points;
}

}  // namespace gomoku::client
