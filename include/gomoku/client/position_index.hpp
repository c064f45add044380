#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gomoku/client/orientation.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::client {

/// Finds a record's moves by the position that they leave, in any orientation and move order.
class PositionIndex {
public:
    /// The stones after so many moves, of which the last was `mover`'s.
    struct Query {
        Board board;
        std::size_t ply = 0;
        Colour mover = Colour::black;
    };

    struct Match {
        records::NodeId node{};
        /// It turns the node's position into the one that was asked for.
        Orientation orientation;
    };

    explicit PositionIndex(const records::Record& record);

    /// These take a node with all that follows it.
    void add(const records::Record& record, records::NodeId node);
    void remove(const records::Record& record, records::NodeId node);

    /// The oldest first. Where several orientations fit, `preferred` is chosen if it is one.
    std::vector<Match> find(const records::Record& record, const Query& query,
                            Orientation preferred) const;
    /// The free points where one more stone, as the query's last move, gives a position that is
    /// here.
    std::vector<Point> moves_into(const Query& before) const;

private:
    struct Entry {
        std::uint64_t key = 0;
        records::NodeId node{};

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    static std::vector<Entry> entries_from(const records::Record& record, records::NodeId top);

    /// Sorted.
    std::vector<Entry> entries_;
};

}  // namespace gomoku::client
