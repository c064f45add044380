#include "tournament_export.hpp"

#include "gomoku/present/game_record.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/room/stored_room.hpp"

#include "relay/journal/archive.hpp"
#include "tournament/results_file.hpp"

namespace gomoku {
namespace {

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
    if (archive.unfinished_exports() >= most_exports_at_once) return done(refusal::rate_limited());
    const auto copy = std::make_shared<TournamentCopy>(TournamentCopy{*access.tournament});
    for (const auto& [id, entrant] : copy->tournament.entrants)
        copy->names[id] = access.club.name_of(id);
    archive.read_for_export(
        [copy, format](ArchiveReader& reader) {
            if (format == ResultsFormat::sgf) return all_games_sgf(*copy, reader);
            return format == ResultsFormat::csv ? results_csv(*copy) : results_json(*copy);
        },
        [done = std::move(done)](std::optional<std::string> file) {
            if (!file) return done(refusal::unavailable());
            file->empty() ? done(refusal::no_such_game()) : done(std::move(*file));
        });
}

}  // namespace gomoku
