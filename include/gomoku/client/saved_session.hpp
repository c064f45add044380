#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/game_preview.hpp"
#include "gomoku/client/plan.hpp"
#include "gomoku/store/folder.hpp"

namespace gomoku::client {

/// The way back into an unfinished game, for a client that has been closed or killed. Each has a
/// folder, which also holds the journal if the relay was our own. It is locked while in use, so
/// two clients on one machine never take each other's seats.
class SavedSession {
public:
    struct Contents {
        Plan plan;
        /// One for each of our seats.
        std::vector<std::string> tokens;
        /// The id of the game last seen, by which to fetch it if the room has gone.
        std::string game;
        /// The first of our seats.
        std::optional<Seat> seat;
        std::optional<GamePreview> preview;
        /// The seat was taken without our key, and must stay so.
        bool second_player = false;
        /// It was kept on purpose, so a plan that names no room means another game.
        bool set_aside = false;
        bool muted = false;
    };

    /// The latest that is not in use. Given a plan, the latest for a seat that the plan would
    /// have taken on a relay elsewhere.
    static std::optional<SavedSession> claim_latest(const std::filesystem::path& games,
                                                    const Plan* plan = nullptr);
    /// All that are not in use, the latest first.
    static std::vector<SavedSession> claim_all(const std::filesystem::path& games);
    /// Nothing if it is in use or cannot be read.
    static std::optional<SavedSession> claim(const std::filesystem::path& folder);
    /// Throws `StorageError`.
    static SavedSession issue(const std::filesystem::path& games);

    const std::filesystem::path& folder() const { return folder_; }
    const Contents& contents() const { return contents_; }
    /// Throws `StorageError`.
    void save(Contents contents);
    /// Makes it a day older, so that one that leads nowhere does not hide the rest.
    void put_behind_others() const;
    void destroy() &&;

private:
    SavedSession(std::filesystem::path folder, FileLock lock)
        : folder_(std::move(folder)), lock_(std::move(lock)) {}

    std::filesystem::path folder_;
    FileLock lock_;
    Contents contents_;
};

// Released names.
using Ticket = SavedSession;

}  // namespace gomoku::client
