#include "exports.hpp"

#include "gomoku/present/game_record.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/room/stored_room.hpp"

#include "relay/journal/archive.hpp"
#include "tournament/results_file.hpp"

namespace gomoku {
namespace {

constexpr std::size_t most_exports_at_once = 64;

void export_file(Archive& archive, std::function<std::string(ArchiveReader&)> make,
                 ExportDone done) {
    if (archive.unfinished_exports() >= most_exports_at_once) return done(refusal::rate_limited());
    archive.read_for_export(std::move(make),
                            [done = std::move(done)](std::optional<std::string> file) {
                                if (!file) return done(refusal::unavailable());
                                if (file->empty()) return done(refusal::no_games_yet());
                                done(std::move(*file));
                            });
}

/// With the players' names as they are now. A game that is gone or damaged is left out.
std::string all_games_sgf(const TournamentCopy& copy, ArchiveReader& archive) {
    std::string sgf;
    for (int round = 1; round <= copy.tournament.round(); ++round) {
        for (const Pairing& pairing : copy.tournament.played[round - 1]) {
            const auto row = pairing.game.empty() ? std::nullopt : archive.game(pairing.game, {});
            if (!row || row->json.empty()) continue;
            RoomState state = load_stored_room(row->json);
            for (const std::size_t seat : {0, 1})
                state.players.at(seat).value().name = copy.names.at(pairing.players[seat]);
            records::Record record = record_of(state, row->finished);
            record.event = copy.tournament.title + " R" + std::to_string(round);
            sgf += write(record, records::Format::sgf);
        }
    }
    return sgf;
}

}  // namespace

void export_results(Archive& archive, const Access& access, ResultsFormat format, ExportDone done) {
    const auto copy = std::make_shared<TournamentCopy>(TournamentCopy{*access.tournament});
    for (const auto& [id, entrant] : copy->tournament.entrants)
        copy->names[id] = access.club.name_of(id);
    const auto make = [copy, format](ArchiveReader& reader) {
        if (format == ResultsFormat::sgf) return all_games_sgf(*copy, reader);
        return format == ResultsFormat::csv ? results_csv(*copy) : results_json(*copy);
    };
    export_file(archive, make, std::move(done));
}

void export_homework(Archive& archive, const Access& access, int id, ExportDone done) {
    const Assignment* assignment = access.club.assignment(id);
    if (!assignment) return done(refusal::no_such_homework());
    std::vector<HomeworkResultsRow> rows;
    for (const auto& [number, member] : access.club.members())
        rows.push_back({number, member.name, assignment->marks_of(number)});
    auto make = [rows = std::move(rows), count = assignment->puzzles.size()](ArchiveReader&) {
        return homework_csv(count, rows);
    };
    export_file(archive, std::move(make), std::move(done));
}

}  // namespace gomoku
