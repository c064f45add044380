#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "move_picker.hpp"
#include "shared_search.hpp"
#include "transposition_table.hpp"
#include "vcf_solver.hpp"

namespace gomoku::engine {

/// One principal-variation search. `root.cpp` has the iterative deepening, and `search.cpp` the
/// tree search.
class Search {
public:
    /// `shared` is for a search on several threads.
    Search(const Setup& setup, const Weights& weights, TranspositionTable& table,
           const Limits& limits, SharedSearch* shared = nullptr)
        : position_(setup),
          evaluator_(position_, weights),
          table_(table),
          limits_(limits),
          shared_(shared),
          budget_(limits, shared ? &shared->nodes : nullptr) {}

    Analysis run(const Engine::Progress& progress);

private:
    static constexpr int infinity = win_score + 1;
    static constexpr int max_ply = 160;

    struct Node {
        int alpha = -infinity;
        int beta = infinity;
        int depth = 0;
        int ply = 0;
        /// It is expected to fail high.
        bool cut_node = false;
        /// The move that a singular-extension search leaves out.
        Cell excluded = no_cell;

        bool is_pv() const { return beta - alpha > 1; }
    };

    struct RootMove {
        Cell cell = no_cell;
        int policy_gap = 0;
        int noise = 0;
    };

    std::vector<RootMove> root_moves();
    bool aspiration_search(std::vector<RootMove>& moves, int depth, int& score);
    int search_root(std::vector<RootMove>& moves, Node node);
    std::vector<Point> principal_variation(Cell first);

    int search(Node node);
    std::optional<int> terminal_score(const Node& node);
    int search_forced_blocks(const Node& node);
    CachedEval static_eval();
    std::optional<int> probe_child(const Node& node, std::uint64_t hash) const;
    void prefetch_child(Cell cell, int depth) const;
    static bool needs_vcf(const Node& node, const CachedEval& eval);
    int leaf_score(const Node& node, CachedEval eval);
    static bool is_futile_or_razored(const Node& node, const CachedEval& eval);
    static int static_reduction(const Node& node, const CachedEval& eval);
    SearchResult search_moves(Node node, const std::optional<SearchResult>& stored);
    bool update_best(Node& node, SearchResult& best, Cell move, int score);
    int singular_extension(const Node& node, const SearchResult& stored);
    int search_move(const Node& node, MovePicker::Pick pick, int move_number, int extension);
    bool is_shared(const Node& node) const;
    bool should_defer(const Node& node, Cell cell, int move_number) const;
    bool is_threatened() const;
    static bool is_late_move_pruned(int depth, MovePicker::Pick pick, int move_number);
    static int reduction(const Node& node, MovePicker::Pick pick, int move_number);

    Position position_;
    Evaluator evaluator_;
    TranspositionTable& table_;
    const Limits& limits_;
    SharedSearch* shared_;
    Budget budget_;
    VcfSolver vcf_solver_{position_, budget_};
    /// By the side to move and the last stone: the move that last refuted it.
    std::array<std::array<Cell, cell_count>, 2> counter_moves_{};
    int root_depth_ = 0;
};

}  // namespace gomoku::engine
