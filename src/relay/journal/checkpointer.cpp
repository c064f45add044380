#include "checkpointer.hpp"

namespace gomoku {
namespace {

/// A longer log would slow a restart, and a shorter one would cost more checkpoints.
constexpr std::int64_t log_entries_an_object = 64;
constexpr std::int64_t log_entries_in_any_case = 1000;
/// Objects that were saved together fall due together, and that burst would hold up moves.
constexpr std::int64_t entries_between_compactions = 16;

}  // namespace

void Checkpointer::save(const Journaled& object, Instant now) {
    forget(object);
    by_position_[positions_[&object] = journal_.position()] = &object;
    journal_.record(EntryKind::checkpoint, object.journal_key(), object.checkpoint(now));
}

void Checkpointer::close(const Journaled& object) {
    forget(object);
    journal_.record(EntryKind::closed, object.journal_key(), {});
}

void Checkpointer::compact(Instant now) {
    if (stopped_) return;
    if (by_position_.empty()) return journal_.keep_from(journal_.position());
    const auto [position, oldest] = *by_position_.begin();
    const bool is_due = journal_.position() - position >
                        log_entries_in_any_case + log_entries_an_object * std::ssize(by_position_);
    if (is_due && journal_.position() - last_compaction_ >= entries_between_compactions) {
        save(*oldest, now);
        last_compaction_ = journal_.position();
    }
    journal_.keep_from(by_position_.begin()->first);
}

void Checkpointer::forget(const Journaled& object) {
    if (const auto known = positions_.extract(&object)) by_position_.erase(known.mapped());
}

}  // namespace gomoku
