#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/protocol/learning_request.hpp"

#include "progress_store.hpp"
#include "store/archive_tables.hpp"

namespace gomoku {

/// Reviews of archived games: a quick pass, then the full one, which is stored. All who ask for a
/// game share its computation, and a connection follows one review at a time.
class Reviews {
public:
    Reviews(const RoomServices& services, AnalysisQueue& queue, ProgressStore& progress)
        : services_(services), queue_(queue), progress_(progress) {}

    void ask(const Asker& asker, const command::ReviewGame& request);
    /// Stops serving the askers that `is_meant`, and tells them why.
    void drop(const std::function<bool(const Asker&)>& is_meant, const Outcome& why);
    /// Also stops the refinements that nobody follows.
    void shut_down() { games_.clear(); }

private:
    /// The asker's part in the game.
    struct Played {
        std::size_t seat = 0;
        Colour colour = Colour::black;
        /// Set if they have had their puzzles from it.
        std::optional<int> own_puzzles;
    };

    struct Follower {
        Asker asker;
        std::optional<Played> played;
        AnalysisQueue::Ticket finding_puzzles;
    };

    struct SharedReview {
        review::Line line;
        /// The quick pass, with its moves from `unrefined` on replaced by the full one's.
        review::Review review;
        std::size_t unrefined = 0;
        ReviewStage stage = ReviewStage::waiting;
        AnalysisQueue::Ticket ticket;
        /// A read that began before it was stored may be yet to come back.
        bool is_being_stored = false;
        std::map<const Participant*, Follower> followers;
    };

    struct Found;
    using Games = std::map<std::string, SharedReview>;
    using Entry = Games::value_type;

    static std::optional<Found> read(ArchiveReader& archive, const std::string& link,
                                     const std::string& player);
    std::optional<Refusal> objection_to(const Found& found, const Asker& asker) const;
    void follow(const std::string& link, Found found, const Asker& asker, std::size_t from);
    void begin_quick_pass(Entry& entry);
    void begin_refining(Entry& entry);
    void finish(Entry& entry, std::string json);
    void fail(Entry& entry, const Refusal& why);
    /// Forgets the reviews that nobody waits for, unless they are being refined or stored.
    void drop_unwanted();

    static void send(const Entry& entry, const Asker& to, std::size_t from, std::size_t end);
    void give_puzzles(const Entry& entry, Follower& follower);
    void add_puzzles(const std::string& link, const Asker& asker, std::size_t seat,
                     const std::vector<puzzles::Puzzle>& found);

    const RoomServices& services_;
    AnalysisQueue& queue_;
    ProgressStore& progress_;
    /// By link.
    Games games_;
    /// Those whose game is being read.
    std::map<const Participant*, std::shared_ptr<Asker>> reading_;
};

}  // namespace gomoku
