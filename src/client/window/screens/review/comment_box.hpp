#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "client/window/ui/text_area.hpp"
#include "study_state.hpp"

namespace gomoku::client::window {

/// The comment on the position in view. What is typed goes straight into the study.
class CommentBox {
public:
    static constexpr const char* id = "comment";

    void draw(Ui& ui, Rect area, StudyState& state);

private:
    static constexpr std::size_t longest = 100'000;

    TextArea text_{id, longest};
    /// The node and the revision that the text is of.
    std::optional<std::pair<records::NodeId, std::uint64_t>> shown_;
    /// In characters, counted only a little past `longest`.
    std::size_t length_ = 0;
};

}  // namespace gomoku::client::window
