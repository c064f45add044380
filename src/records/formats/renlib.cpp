#include <algorithm>
#include <cstdint>
#include <vector>

#include "gomoku/records/limits.hpp"

#include "formats.hpp"
#include "records/decoder.hpp"
#include "records/encoding.hpp"
#include "records/scan.hpp"
#include "records/tree_builder.hpp"

namespace gomoku::records {
namespace {

constexpr std::string_view renlib_signature = "\xFFRenLib\xFF";
constexpr std::size_t renlib_header_size = 20;
constexpr char renlib_centre = 0x78;

enum Flag : std::uint8_t {
    has_sibling = 0x80,
    has_no_child = 0x40,
    has_old_comment = 0x20,
    is_marked = 0x10,
    has_comment = 0x08,
    is_label_only = 0x02,
    has_more_flags = 0x01,
};

/// One node as the file has it. The nodes come in depth-first order.
struct Entry {
    std::string_view where;
    Move move;
    std::uint8_t flags = 0;
    /// The last byte of an old comment has its top bit set.
    std::string_view comment;
    std::string_view label;

    bool has(Flag flag) const { return (flags & flag) != 0; }
};

class LibraryReader {
public:
    LibraryReader(std::string_view nodes, Collector& collector)
        : rest_(nodes), collector_(collector), builder_(record_, collector) {}

    Record read(const std::string& encoding) && {
        record_.tree.reserve(std::min(rest_.size() / 2, limits::moves) + 1);
        bool ended = false;
        // A stray byte may follow the last node.
        for (std::size_t count = 0; !ended && rest_.size() > 1; ++count) {
            if (count > limits::moves) collector_.fail({too_many_moves(), rest_});
            const Entry entry = take_entry();
            if (count == 0 && !entry.move) {
                keep_comment(entry, GameTree::root);
            } else {
                ended = !process_entry(entry);
            }
        }
        if (!ended) check_unterminated_tree();
        if (rest_.size() > 1) {
            collector_.warn({phrase("The game ends here."), rest_}, rest_ignored());
        }
        decode_texts(encoding);
        return std::move(record_);
    }

private:
    /// A node's comment, or with a point its label.
    struct Text {
        std::string_view bytes;
        NodeId node;
        std::optional<Point> point;
    };

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) collector_.fail_truncated();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    /// Takes text whose last byte is at `last`, and the padding that makes its length even.
    std::string_view take_through(std::size_t last) {
        if (last >= rest_.size()) collector_.fail_truncated();
        const std::string_view text = take(last + 1);
        if (text.size() % 2 != 0 && !rest_.empty()) take(1);
        return text;
    }

    std::string_view take_text() {
        const std::string_view text = take_through(rest_.find('\0'));
        return text.substr(0, text.size() - 1);
    }

    Entry take_entry() {
        Entry entry{take(2)};
        const int point = static_cast<unsigned char>(entry.where[0]);
        if (point != 0) entry.move = Point{point % 16 - 1, point / 16};
        entry.flags = static_cast<std::uint8_t>(entry.where[1]);
        const bool has_label = entry.has(has_more_flags) && (take(2)[1] & 1) != 0;
        if (entry.has(has_old_comment)) {
            entry.comment = take_through(std::ranges::find_if_not(rest_, is_ascii) - rest_.begin());
        } else if (entry.has(has_comment)) {
            entry.comment = take_text();
        }
        if (has_label) entry.label = take_text();
        return entry;
    }

    /// Accepts a last node without its end flag, unless the file is clearly truncated.
    void check_unterminated_tree() {
        const bool half_a_node = !rest_.empty() && rest_ != "\n";
        if (half_a_node || awaits_sibling_ || (!forks_.empty() && has_branched_))
            collector_.fail_truncated();
        // RenLib saves one position with the flags that its moves had in their library.
        if (!forks_.empty())
            collector_.warn({phrase("Variations are missing: the file may be incomplete."), rest_});
    }

    /// Returns false once the tree is complete.
    bool process_entry(const Entry& entry) {
        if (entry.has(has_sibling)) forks_.push_back(depth_);
        if (!skipped_from_) add(entry);
        ++depth_;
        awaits_sibling_ = entry.has(has_no_child);
        if (!awaits_sibling_) return true;
        if (forks_.empty()) return false;
        depth_ = forks_.back();
        branch_start_ = depth_;
        forks_.pop_back();
        has_branched_ = true;
        if (skipped_from_ >= depth_) skipped_from_.reset();
        builder_.back_to(depth_);
        return true;
    }

    void add(const Entry& entry) {
        const NodeId parent = builder_.node();
        if (entry.has(has_sibling)) branch_start_ = depth_;
        const bool is_leaf = entry.has(has_no_child) || rest_.size() < 2;
        if (!entry.has(is_label_only) || !is_leaf) {
            const Colour colour = colour_to_move(record_, parent);
            if (const auto error = builder_.try_play(entry.move, colour, entry.where)) {
                return skip_branch(*error);
            }
            keep_comment(entry, builder_.node());
        }
        // RenLib draws both on the points that could be played next.
        if (!entry.move || entry.move->x < 0 || entry.move->y >= record_.size) return;
        if (!entry.label.empty()) texts_.push_back({within_limit(entry.label), parent, entry.move});
        if (entry.has(is_marked)) {
            record_.tree.edit_notes(parent).marks.push_back({*entry.move, Shape::triangle});
        }
    }

    void skip_branch(const ParseError& error) {
        if (!branch_start_) throw ParseError(error);
        collector_.warn(error, branch_skipped(*branch_start_ + 1));
        builder_.abandon_to(*branch_start_);
        skipped_from_ = branch_start_;
    }

    void keep_comment(const Entry& entry, NodeId node) {
        if (entry.comment.empty()) return;
        if (!entry.has(has_old_comment)) return texts_.push_back({entry.comment, node});
        std::string ascii(entry.comment);
        ascii.back() &= 0x7F;
        std::erase(ascii, '\0');
        set_comment(node, std::move(ascii));
    }

    void set_comment(NodeId node, std::string text) {
        const std::string_view kept = trimmed(text);
        text.erase(0, kept.data() - text.data()).resize(kept.size());
        if (!text.empty()) record_.tree.edit_notes(node).comment = as_comment(std::move(text));
    }

    /// The file declares no encoding, and one comment is too short to detect it from.
    std::string all_texts() const {
        std::size_t length = 0;
        for (const Text& text : texts_) length += text.bytes.size() + 1;
        std::string all;
        all.reserve(length);
        for (const Text& text : texts_) all.append(text.bytes).push_back('\0');
        return all;
    }

    void decode_texts(const std::string& encoding) {
        const ChosenEncoding chosen = choose_encoding(all_texts(), encoding);
        collector_.note_decoding(chosen.decoding);
        Decoder decoder(chosen.name);
        for (const Text& text : texts_) {
            std::string decoded = decoder.text_of(text.bytes);
            if (text.point) {
                record_.tree.edit_notes(text.node).marks.push_back(
                    {*text.point, Shape::label, printable(decoded)});
            } else {
                set_comment(text.node, std::move(decoded));
            }
        }
    }

    std::string_view rest_;
    Collector& collector_;
    Record record_;
    TreeBuilder builder_;
    /// The depth of the next entry's parent, counting entries that were skipped.
    std::size_t depth_ = 0;
    /// The depths to which later siblings return.
    std::vector<std::size_t> forks_;
    bool has_branched_ = false;
    bool awaits_sibling_ = false;
    std::optional<std::size_t> branch_start_;
    std::optional<std::size_t> skipped_from_;
    std::vector<Text> texts_;
};

}  // namespace

bool has_renlib_header(std::string_view bytes) {
    return bytes.starts_with(renlib_signature);
}

bool looks_like_old_renlib(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 64);
    const auto is_flag_byte = [](char c) { return c == 0 || (c & 0xFF) == has_sibling; };
    return head.starts_with(renlib_centre) && bytes.size() % 2 == 0 &&
           std::ranges::any_of(head, is_flag_byte);
}

void read_renlib(std::string_view bytes, const std::string& encoding, Collector& collector) {
    if (has_renlib_header(bytes)) {
        if (bytes.size() < renlib_header_size + 2) collector.fail_truncated();
        bytes.remove_prefix(renlib_header_size);
    }
    Record record = LibraryReader(bytes, collector).read(encoding);
    sort_marks(record.tree);
    collector.add(std::move(record), bytes);
}

}  // namespace gomoku::records
