#include "relevance.hpp"

#include <unordered_set>

#include "engine/board/threats.hpp"
#include "forcing_moves.hpp"

namespace gomoku::engine {
namespace {

void add_line(const Position& position, Cell cell, int direction, CellSet& zone) {
    position.for_each_along(cell, direction, [&](Cell next, int) { zone.add(next); });
}

/// The points that decide whether Black may play here: its own lines and, since a three counts only
/// if it can become a straight four, those that decide the same for each such four.
void add_foul_zone(Position& position, Cell cell, CellSet& zone) {
    for (int direction = 0; direction < 4; ++direction) add_line(position, cell, direction, zone);
    if (position.threat(cell, black) != Threat::likely_foul) return;
    CellSet straight_fours;
    for (int direction = 0; direction < 4; ++direction) {
        position.for_each_along(cell, direction, [&](Cell next, int offset) {
            if (position.shape_if(cell, black, direction, black, offset) == Shape::open_four)
                straight_fours.add(next);
        });
    }
    position.place(cell, black);
    straight_fours.for_each([&](Cell next) { add_foul_zone(position, next, zone); });
    position.undo();
}

/// In caro a five is also stopped by closing its ends.
void add_caro_ends(const Position& position, Cell cell, Side side, CellSet& zone) {
    if (!is_caro(position)) return;
    for (int direction = 0; direction < 4; ++direction) {
        if (makes_four(position, cell, side, direction)) add_line(position, cell, direction, zone);
    }
}

void add_defences(Position& position, VcfSearch& search, int length, CellSet& zone) {
    const Side attacker = position.to_move();
    const Side defender = other(attacker);
    const ForcedWin win = search.find(length, {});
    if (!win) return;
    zone.add(win.move);
    add_caro_ends(position, win.move, attacker, zone);
    if (win.length == 1) return;
    // A stone here would give the defender a four by now.
    zone |= four_points(position, defender);
    if (position.threat(win.move, attacker) == Threat::likely_foul)
        add_foul_zone(position, win.move, zone);

    position.play(win.move);
    zone |= position.cells(attacker, Threat::five);
    blocks(position).for_each([&](Cell block) {
        if (position.is_forbidden(block, defender)) return add_foul_zone(position, block, zone);
        position.play(block);
        add_defences(position, search, win.length - 1, zone);
        position.undo();
    });
    position.undo();
}

/// Visits every sequence of fours, and collects the points that would have let one go on.
class ThreatZone {
public:
    ThreatZone(Position& position, Budget& budget, std::uint64_t nodes)
        : position_(position), budget_(budget), last_node_(budget.nodes() + nodes) {}

    CellSet collect() {
        position_.candidates().for_each([&](Cell cell) {
            for (int direction = 0; direction < 4; ++direction) add_if_three(cell, direction);
        });
        visit();
        return zone_;
    }

private:
    void add_if_three(Cell cell, int direction) {
        const Shape shape = position_.shape(cell, attacker_, direction);
        if (shape >= Shape::closed_three || shape == Shape::foul) zone_.add(cell);
    }

    void visit() {
        const Side defender = other(attacker_);
        CellSet fours = four_points(position_, attacker_);
        if (position_.has(defender, Threat::five)) {
            position_.cells(defender, Threat::five).for_each([&](Cell five) {
                zone_.add(five);
                add_caro_ends(position_, five, defender, zone_);
            });
            fours &= blocks(position_);
        }
        if (fours.empty() || !visited_.insert(position_.hash()).second) return;
        fours.for_each([&](Cell four) {
            if (budget_.exhausted() || budget_.nodes() > last_node_) return;
            if (position_.is_forbidden(four, attacker_)) {
                add_foul_zone(position_, four, zone_);
            } else {
                visit_four(four);
            }
        });
    }

    void visit_four(Cell four) {
        budget_.count_node();
        position_.play(four);
        legal_blocks(position_).for_each([&](Cell block) {
            zone_.add(block);
            if (position_.threat(block, other(attacker_)) == Threat::likely_foul)
                add_foul_zone(position_, block, zone_);
            budget_.count_node();
            position_.play(block);
            for (int direction = 0; direction < 4; ++direction) {
                position_.for_each_along(four, direction,
                                         [&](Cell cell, int) { add_if_three(cell, direction); });
            }
            visit();
            position_.undo();
        });
        position_.undo();
    }

    Position& position_;
    Budget& budget_;
    std::uint64_t last_node_;
    Side attacker_ = position_.to_move();
    CellSet zone_;
    std::unordered_set<std::uint64_t> visited_;
};

}  // namespace

CellSet defence_zone(Position& position, VcfSearch& search, int length) {
    CellSet zone;
    add_defences(position, search, length, zone);
    return zone &= position.empties();
}

CellSet threat_zone(Position& position, Budget& budget, std::uint64_t nodes) {
    return ThreatZone(position, budget, nodes).collect() &= position.empties();
}

}  // namespace gomoku::engine
