#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/engine/solver.hpp"

#include "engine/eval/evaluator.hpp"
#include "proof_numbers.hpp"
#include "vcf_search.hpp"

namespace gomoku::engine {

struct VctEntry {
    std::uint64_t hash = 0;
    /// From a search with this `longest` and `thorough`.
    ProofNumbers numbers;
    /// The attacker's win, if `length` is not 0.
    std::uint16_t move = no_cell;
    std::uint8_t length = 0;
    std::uint8_t longest = 0;
    bool thorough = false;
    std::uint8_t work = 0;
};

/// An open node's moves, which take a search for fours to find.
struct MovesEntry {
    std::uint64_t hash = 0;
    CellSet moves;
    /// For the defender: the length of the win by fours that follows any other move.
    std::uint8_t threat_length = 0;
    std::uint8_t work = 0;
};

struct SolverTables {
    explicit SolverTables(std::size_t bytes) : vcf(bytes / 4), vct(bytes / 2), moves(bytes / 4) {}

    VcfTable vcf;
    HashTable<VctEntry> vct;
    HashTable<MovesEntry> moves;
};

/// Depth-first proof-number search (df-pn) for a win by continuous threats (VCT), with either side
/// to move. The network's value and policy give the numbers of unexplored moves.
///
/// A block of the defender's four adds nothing to a win's length, so that useless fours do not make
/// a win look long.
class VctSearch {
public:
    /// With `Attack::fours`, no other threat counts.
    VctSearch(Position& position, Side attacker, Attack attack, SolverTables& tables,
              Budget& budget);

    /// A win of at most this length. Finding none is a proof unless the budget ran out.
    ForcedWin find(int longest = any_length);
    /// Quicker, since it leaves out unlikely threats. Finding none proves nothing.
    ForcedWin find_quickly(int longest);
    /// For the defender: the moves that may hold out, if the attacker threatens a win by fours.
    std::optional<CellSet> defences();

private:
    struct Node {
        ProofNumbers numbers;
        ForcedWin win;
    };

    struct Child {
        Cell cell = no_cell;
        Node node;
    };

    /// A node's result if it is settled at once, and otherwise its moves.
    struct Expansion {
        std::optional<Node> settled;
        CellSet moves;
        int threat_length = 0;
    };

    ForcedWin run(int longest);
    Node search(int longest, ProofNumbers thresholds);
    Node search_children(const Expansion& expansion, int longest, ProofNumbers thresholds);

    Expansion expand(int longest);
    Expansion expand_attack(int longest);
    Expansion expand_defence(int longest);
    std::vector<Child> children(const CellSet& moves, int longest);
    Node proved_by(const std::vector<Child>& children, const Expansion& expansion) const;

    std::optional<Node> probe(std::uint64_t hash, Side to_move, int longest) const;
    void store(const Node& node, int longest, std::uint64_t work);
    std::uint64_t key(std::uint64_t hash) const;
    Node won(Side to_move, ForcedWin win) const;
    Node lost(Side to_move) const;
    bool move_counts() const;
    int ply() const { return static_cast<int>(position_.stones() - root_stones_); }
    ForcedWin find_vcf(int longest, VcfSearch::Effort quick);

    Position& position_;
    Side attacker_;
    Attack attack_;
    SolverTables& tables_;
    Budget& budget_;
    Evaluator evaluator_;
    VcfSearch vcf_;
    /// Whether every threat is tried, and searches for fours are complete.
    bool thorough_ = false;
    std::size_t root_stones_ = position_.stones();
};

}  // namespace gomoku::engine
