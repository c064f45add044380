#include "reviews.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/core/text.hpp"
#include "gomoku/present/game_record.hpp"
#include "gomoku/present/review_text.hpp"

#include "relay/journal/archive.hpp"
#include "relay/players/game_summary.hpp"
#include "relay/rooms/games_in_play.hpp"
#include "stored_review.hpp"
#include "views.hpp"

namespace gomoku {
namespace {

/// Leaves room in a line for the rest of the answer.
constexpr std::size_t most_bytes_of_moves = max_message_bytes - 2048;

/// The whole quick pass has the nodes of one move of the full one, so a long game takes no longer.
std::uint64_t quick_nodes(std::uint64_t nodes, const review::Line& line) {
    constexpr std::size_t usual_length = 40;
    constexpr std::uint64_t least = 100;
    return std::max(least, nodes / std::max(usual_length, line.steps.size()));
}

}  // namespace

struct Reviews::Found {
    RoomPolicy policy;
    /// Unset unless the game is for two.
    std::optional<review::Line> line;
    std::optional<review::Review> stored;
    std::optional<Played> played;
};

std::optional<Reviews::Found> Reviews::read(ArchiveReader& archive, const std::string& link,
                                            const std::string& player) {
    const auto row = archive.game(link, player);
    if (!row) return std::nullopt;
    const RoomState state = finished_room(*row);
    const Game& game = state.game.value();
    Found found{state.policy};
    if (game.order().size() != 2) return found;
    const records::Record record = record_of(state, row->finished);
    found.line = review::line_of(record, record.tree.main_line(), game.rules().rule);
    if (const auto json = archive.review(link, {})) found.stored = load_stored_review(*json);
    if (!row->seat) return found;
    Played& played =
        found.played.emplace(Played{*row->seat, recorded_colour(game, Seat{*row->seat})});
    if (const auto count = archive.review(link, row->seat)) played.own_puzzles = std::stoi(*count);
    return found;
}

void Reviews::ask(const Asker& asker, const command::ReviewGame& request) {
    if (!services_.archive) return asker.refuse(refusal::no_such_game());
    const std::string link = upper_case(request.game);
    const std::weak_ptr latest = reading_[asker.who.get()] = std::make_shared<Asker>(asker);
    services_.archive->read(
        [link, player = asker.player](ArchiveReader& archive) {
            return read(archive, link, player);
        },
        [this, latest, link, from = request.from](std::optional<std::optional<Found>> found) {
            const auto wanted = latest.lock();
            if (!wanted) return;
            reading_.erase(wanted->who.get());
            for (auto& [other, game] : games_) game.followers.erase(wanted->who.get());
            if (!found || !*found) {
                wanted->refuse(found ? refusal::no_such_game() : refusal::unavailable());
            } else if (const auto refused = objection_to(**found, *wanted)) {
                wanted->refuse(*refused);
            } else {
                follow(link, std::move(**found), *wanted, std::max(from, 0));
            }
            drop_unwanted();
        });
}

void Reviews::drop(const std::function<bool(const Asker&)>& is_meant, const Outcome& why) {
    const auto goes = [&](const Asker& asker) {
        if (why && is_meant(asker)) asker.refuse(*why);
        return is_meant(asker);
    };
    std::erase_if(reading_, [&](const auto& each) { return goes(*each.second); });
    for (auto& [link, game] : games_)
        std::erase_if(game.followers, [&](const auto& each) { return goes(each.second.asker); });
    drop_unwanted();
}

std::optional<Refusal> Reviews::objection_to(const Found& found, const Asker& asker) const {
    if (!services_.host->may_see(found.policy.club, found.policy.tournament, asker.player))
        return refusal::not_member();
    if (!found.line) return refusal::review_for_two();
    if (services_.games_in_play.has_any(*found.line)) return refusal::position_in_play();
    return std::nullopt;
}

void Reviews::follow(const std::string& link, Found found, const Asker& asker, std::size_t from) {
    const auto [entry, is_new] = games_.try_emplace(link);
    SharedReview& game = entry->second;
    if (is_new) {
        game.line = std::move(found.line.value());
        game.stage = found.stored ? ReviewStage::done : ReviewStage::waiting;
        game.review = std::move(found.stored).value_or(review::Review{});
    }
    Follower& follower = game.followers[asker.who.get()] = {asker, found.played};
    send(*entry, asker, from, game.review.moves.size());
    if (game.stage == ReviewStage::done) {
        give_puzzles(*entry, follower);
    } else if (is_new) {
        begin_quick_pass(*entry);
    }
}

// A job's steps may hold on to its entry, since they are never called once that has gone.

void Reviews::begin_quick_pass(Entry& entry) {
    SharedReview& game = entry.second;
    game.ticket = queue_.submit(
        Lane::positions, *game.followers.begin()->first,
        [line = game.line, nodes = quick_nodes(queue_.nodes(), game.line)](JobContext& job) {
            return review::review_line(line, nodes, job.stop());
        },
        [this, &entry, &game](std::optional<review::Review> quick) {
            if (!quick) return fail(entry, refusal::analysis_failed());
            game.review = std::move(*quick);
            game.unrefined = game.review.moves.size();
            game.stage = ReviewStage::refining;
            for (const auto& [who, follower] : game.followers)
                send(entry, follower.asker, 0, game.unrefined);
            begin_refining(entry);
        });
    if (!game.ticket) fail(entry, refusal::analysis_busy());
}

void Reviews::begin_refining(Entry& entry) {
    SharedReview& game = entry.second;
    const auto on_move = [&entry, &game](std::size_t ply, const review::Appraisal& move) {
        game.review.moves[ply] = move;
        game.unrefined = ply;
        for (const auto& [who, follower] : game.followers)
            send(entry, follower.asker, ply, ply + 1);
    };
    game.ticket = queue_.submit(
        Lane::background, *game.followers.begin()->first,
        [line = game.line, nodes = queue_.nodes(), on_move](JobContext& job) {
            const auto report = [&](const review::Review& so_far) {
                job.report([on_move, ply = so_far.pending, move = so_far.moves[so_far.pending]] {
                    on_move(ply, move);
                });
            };
            return stored_review_json(review::review_line(line, nodes, job.stop(), report));
        },
        [this, &entry](std::optional<std::string> json) {
            json ? finish(entry, std::move(*json)) : fail(entry, refusal::analysis_failed());
        });
    if (!game.ticket) fail(entry, refusal::analysis_busy());
}

void Reviews::finish(Entry& entry, std::string json) {
    auto& [link, game] = entry;
    game.stage = ReviewStage::done;
    game.is_being_stored = true;
    ++services_.metrics.reviews;
    services_.archive->write([link = link, json = std::move(json)](ArchiveWriter& archive) {
        archive.put_review(link, {}, json);
    });
    // Reads are answered in order, so all that come back after this one have found the review.
    services_.archive->read([](ArchiveReader&) { return true; },
                            [this, link = link](std::optional<bool>) {
                                if (const auto found = games_.find(link); found != games_.end())
                                    found->second.is_being_stored = false;
                                drop_unwanted();
                            });
    for (auto& [who, follower] : game.followers) {
        send(entry, follower.asker, 0, 0);
        give_puzzles(entry, follower);
    }
}

void Reviews::fail(Entry& entry, const Refusal& why) {
    for (const auto& [who, follower] : entry.second.followers) follower.asker.refuse(why);
    games_.erase(std::string(entry.first));
}

void Reviews::drop_unwanted() {
    std::erase_if(games_, [](const Entry& entry) {
        const SharedReview& game = entry.second;
        if (game.stage != ReviewStage::done) {
            const bool has_begun = game.stage == ReviewStage::refining && game.ticket->started;
            return game.followers.empty() && !has_begun;
        }
        return !game.is_being_stored && std::ranges::none_of(game.followers, [](const auto& each) {
            return each.second.finding_puzzles != nullptr;
        });
    });
}

void Reviews::send(const Entry& entry, const Asker& to, std::size_t from, std::size_t end) {
    const LanguageScope scope(to.language);
    const auto& [link, game] = entry;
    const std::vector<review::Appraisal>& moves = game.review.moves;
    const int size = game.line.rules.size;
    answer::GameReview part{.game = link,
                            .stage = game.stage,
                            .total = static_cast<int>(game.line.steps.size()),
                            .refined = static_cast<int>(moves.size() - game.unrefined),
                            .from = static_cast<int>(from)};
    for (std::size_t ply = from, bytes = 0; ply < end && !part.next; ++ply) {
        AppraisalView move = appraisal_view(moves[ply], size);
        bytes += most_bytes_of(move);
        if (bytes > most_bytes_of_moves) {
            part.next = static_cast<int>(ply);
        } else {
            part.moves.push_back(std::move(move));
        }
    }
    if (const auto ply = game.review.turning_point()) part.turning_point = static_cast<int>(*ply);
    if (!moves.empty()) part.turning_text = present::turning_text(game.review, size);
    to.send(std::move(part));
}

void Reviews::give_puzzles(const Entry& entry, Follower& follower) {
    if (!follower.played) return;
    const auto& [link, game] = entry;
    const Played played = *follower.played;
    if (played.own_puzzles)
        return follower.asker.send(answer::OwnPuzzles{.game = link, .count = *played.own_puzzles});
    follower.finding_puzzles = queue_.submit(
        Lane::background, *follower.asker.who,
        [played, line = game.line, review = game.review](JobContext& job) {
            return job.checker().missed_by(played.colour, line, review, job.stop());
        },
        [this, &entry, &follower,
         played](const std::optional<std::vector<puzzles::Puzzle>>& found) {
            found ? add_puzzles(entry.first, follower.asker, played.seat, *found)
                  : follower.asker.refuse(refusal::analysis_failed());
            follower.finding_puzzles.reset();
            drop_unwanted();
        });
    if (!follower.finding_puzzles) follower.asker.refuse(refusal::analysis_busy());
}

void Reviews::add_puzzles(const std::string& link, const Asker& asker, std::size_t seat,
                          const std::vector<puzzles::Puzzle>& found) {
    const int count = static_cast<int>(found.size());
    progress_.run(
        asker,
        [=, today = asker.today](puzzles::Progress& progress, JobContext&) -> StepResult {
            progress.add_own(found, today);
            return {answer::OwnPuzzles{.game = link, .count = count}};
        },
        [=, this] {
            services_.archive->write([=](ArchiveWriter& archive) {
                archive.put_review(link, seat, std::to_string(count));
            });
        });
}

}  // namespace gomoku
