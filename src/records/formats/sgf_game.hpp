#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/tree_builder.hpp"
#include "sgf_lexer.hpp"

namespace gomoku::records::sgf {

/// What the games of one file share.
struct FileState {
    /// Setup stones and marks.
    std::size_t marks = 0;
    /// Each is warned of once.
    std::set<std::string> doubtful_properties;
};

/// Builds a `Record` from one game's nodes. Our tree has only moves, so a node without one adds its
/// notes to the move before it, or at the start of a variation to the move after it.
class GameReader {
public:
    GameReader(Collector& collector, FileState& file) : collector_(collector), file_(file) {}

    /// Returns any error, which invalidates the innermost open variation, or else the game.
    std::optional<ParseError> read_node(std::span<const Token> properties);
    void open_variation();
    void close_variation();
    /// Closes the variation, and takes it out of the tree with a warning.
    void abandon_variation(const ParseError& error);

    /// A `Record` has setup stones only at its root, so `read_node` must not get such a node.
    bool has_late_setup(std::span<const Token> properties) const;
    /// Collections of puzzles keep each in a variation of the root, with stones of its own.
    /// This gives a reader that makes a game of such a variation.
    GameReader start_puzzle(std::string_view where);
    std::size_t depth() const { return builder_ ? builder_->depth() : 0; }

    /// Whether the game is Go or some other game, or has had no known property so far.
    bool is_other_game() const { return other_game_ || !recognised_; }
    bool holds_only_puzzles() const { return has_puzzles_ && record_.tree.size() == 1; }
    Record finish();

private:
    GameReader(GameReader& collection, std::string_view where);

    std::optional<ParseError> read_position(std::span<const Token> properties);
    std::optional<ParseError> read_board(const Token& property);
    std::optional<ParseError> read_move(const Token& property, Colour colour);
    std::optional<ParseError> read_quest_opening(const Token& property);
    std::optional<ParseError> read_setup(const Token& property);
    bool read_game_info(const Token& property);
    /// Keeps a value such as `Soosyrv-8`, which is more specific than our own spelling.
    void keep_original_text(const Token& property, std::string_view ours);
    void read_note(const Token& property);
    void warn_of_stones(const Token& property);
    /// Returns false, and reads nothing, if the property is not ours.
    bool read_decisions(const Token& property);
    void read_marks(Shape shape, std::string_view value);
    /// A point or a rectangle of them; empty unless it is on the board.
    std::vector<Point> points_in(std::string_view value);
    void count_marks(std::size_t count, std::string_view where);
    void attach_notes();
    void add_player(Colour colour);
    TreeBuilder& builder();
    NodeId node() const { return builder_ ? builder_->node() : GameTree::root; }
    /// Without SZ, a Go board is 19x19 and ours is 15x15.
    bool is_on_go_board(Point point) const;
    ParseError go_game_error(std::string_view where);

    Collector& collector_;
    FileState& file_;
    Record record_;
    /// Made at the first move, when the board is settled.
    std::optional<TreeBuilder> builder_;
    std::optional<Board> setup_;
    /// The depth at which each open variation starts.
    std::vector<std::size_t> forks_;
    /// Read, and not yet given to a node.
    Notes notes_;
    std::optional<Colour> to_move_;
    bool has_root_ = false;
    bool has_size_ = false;
    bool has_points_ = false;
    bool has_puzzles_ = false;
    bool says_gomoku_ = false;
    bool recognised_ = false;
    bool other_game_ = false;
    bool on_first_line_ = true;
};

}  // namespace gomoku::records::sgf
