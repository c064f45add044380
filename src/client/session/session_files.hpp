#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "gomoku/client/wording.hpp"

namespace gomoku::client {

/// What a session keeps on disk: its seats, for a later run to take back, and its games' records.
/// A failure to write does not stop play, so it is only noted.
class SessionFiles {
public:
    explicit SessionFiles(const SessionOptions& options)
        : games_(options.keeps_games_in), records_(options.keeps_records_in) {}

    /// Takes over the saved session that the plan continues, or else one for the seat that it would
    /// ask for. Null if there is none, or another client has it.
    const SavedSession::Contents* claim(const Plan& plan);
    /// Makes a folder for a new saved session, unless it has one or keeps none.
    void create();
    /// Empty without a saved session.
    std::filesystem::path folder() const { return saved_ ? saved_->folder() : ""; }

    void save_seats(SavedSession::Contents contents);
    void delete_seats();
    /// For seats that could not be reached, so that they do not hide the other saved games.
    void mark_unreachable() const;
    void save_record(const RoomModel& model, const std::string& token, ExitReason reason);

    /// The latest failure, once.
    std::optional<Refusal> take_failure() { return std::exchange(failure_, std::nullopt); }

    template <class Write>
    void attempt(Write write) {
        try {
            write();
        } catch (const StorageError& error) {
            failure_ = storage_refusal(error.what());
        }
    }

private:
    std::filesystem::path games_;
    std::filesystem::path records_;
    std::optional<SavedSession> saved_;
    std::optional<Refusal> failure_;
};

}  // namespace gomoku::client
