#include "gomoku/client/study_history.hpp"

#include <utility>

namespace gomoku::client {

void StudyHistory::push(Edit edit) {
    if (saved_at_ > done_) saved_at_.reset();
    edits_.resize(done_++);
    edits_.push_back(std::move(edit));
}

bool StudyHistory::is_typing_at(records::NodeId node) const {
    return can_undo() && !can_redo() && !is_saved() && edits_.back().typed_at == node;
}

}  // namespace gomoku::client
