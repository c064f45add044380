#pragma once

#include <array>
#include <optional>
#include <vector>

#include "move_picker.hpp"
#include "solver.hpp"
#include "table.hpp"

namespace gomoku::engine {

/// One iterative principal-variation search. `root.cpp` deepens it; `search.cpp` walks the tree.
class Search {
public:
    Search(Position& position, const Weights& weights, Table& table, const Limits& limits)
        : position_(position),
          evaluator_(position, weights),
          table_(table),
          limits_(limits),
          budget_(limits) {}

    Analysis run(const Engine::Progress& progress);

private:
    static constexpr int infinity = win_score + 1;
    static constexpr int deepest_ply = 160;

    struct Node {
        int alpha = -infinity;
        int beta = infinity;
        int depth = 0;
        int ply = 0;
        /// One good move is expected to settle it.
        bool expects_cut = false;
        /// A move to leave out, when asking whether any other will do.
        Cell excluded = no_cell;

        bool is_principal() const { return beta - alpha > 1; }
    };

    struct RootMove {
        Cell cell = no_cell;
        int shortfall = 0;
        int whim = 0;
    };

    std::vector<RootMove> root_moves();
    bool deepen(std::vector<RootMove>& moves, int depth, int& score);
    int search_root(std::vector<RootMove>& moves, Node node);
    std::vector<Point> line_from(Cell first);

    int search(Node node);
    std::optional<int> settled(const Node& node);
    int answer_four(const Node& node);
    Impression impression();
    std::optional<int> recalled(const Node& node, std::uint64_t hash) const;
    static bool needs_solver(const Node& node, const Impression& seen);
    int leaf(const Node& node, Impression seen);
    static bool is_foregone(const Node& node, const Impression& seen);
    Finding search_moves(Node node, const std::optional<Finding>& known);
    int singular_extension(const Node& node, const Finding& known);
    int search_move(const Node& node, MovePicker::Pick pick, int number, int extension);
    bool is_threatened() const;
    static bool is_too_late(int depth, MovePicker::Pick pick, int number);
    static int reduction(const Node& node, MovePicker::Pick pick, int number);

    Position& position_;
    Evaluator evaluator_;
    Table& table_;
    const Limits& limits_;
    Budget budget_;
    Solver solver_{position_, budget_};
    /// By the side to move and the last stone: the move that last refuted it.
    std::array<std::array<Cell, cell_count>, 2> counter_moves_{};
    int root_depth_ = 0;
};

}  // namespace gomoku::engine
