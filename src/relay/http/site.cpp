#include "site.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "gomoku/present/qr_code.hpp"
#include "gomoku/protocol/invitation.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "page_files.hpp"
#include "relay/dates.hpp"

namespace gomoku::site {
namespace {

Answer file_answer(const PageFile& file, const Request& request) {
    const bool gzip = request.takes_gzip && !file.gzipped.empty();
    // The tag is weak when the bytes are not the file's own.
    Answer found{.type = file.type,
                 .cache_control = file.cache_control,
                 .tag = (gzip ? "W/" : "") + std::string(file.tag),
                 .is_gzip = gzip};
    if (request.if_none_match.find(file.tag) != std::string_view::npos) {
        found.status = 304;
    } else {
        found.file = gzip ? file.gzipped : file.bytes;
    }
    return found;
}

/// A proxy may have ended TLS unseen, so the page says whether it did.
Answer invitation_answer(const Request& request, const std::string& page) {
    const std::string scheme = query_parameter(request.target, "tls") ? "https://" : "http://";
    const auto url =
        page == page_is_here ? canonical_page_url(scheme + std::string(request.host)) : page;
    const auto room = invited_room(request.target);
    if (!url || !room) return {400, "An invitation needs a host and a room code.\n"};
    const std::string tail = query_parameter(request.target, "watch") ? "&watch" : "";
    return {200, QrCode(invitation_link(*url, *room) + tail).svg(), "image/svg+xml"};
}

constexpr std::string_view sgf_type = "application/x-go-sgf; charset=utf-8";

/// The `NAME` of `/folder/NAME.extension`, or empty.
std::string name_in(std::string_view path, std::string_view folder, std::string_view extension) {
    const std::string suffix = '.' + std::string(extension);
    if (!path.starts_with(folder) || !path.ends_with(suffix)) return {};
    return std::string(path.substr(folder.size(), path.size() - folder.size() - suffix.size()));
}

Route record_request(const Request& request, std::string game) {
    constexpr int minutes_a_day = 24 * 60;
    const std::string text(query_parameter(request.target, "utc_offset").value_or("0"));
    const char* const end = text.data() + text.size();
    int minutes = 0;
    const auto [stop, error] = std::from_chars(text.data(), end, minutes);
    if (error != std::errc() || stop != end || minutes <= -minutes_a_day ||
        minutes >= minutes_a_day)
        return Answer{400, "utc_offset is in minutes, from -1439 to 1439.\n"};
    return Download{.code = std::move(game), .utc_offset = std::chrono::minutes(minutes)};
}

/// For `CLUB/NUMBER`.
std::optional<Download> homework_request(const std::string& name) {
    const std::size_t slash = std::min(name.find('/'), name.size());
    const char* const end = name.data() + name.size();
    int number = 0;
    auto club = canonical_club_code(name.substr(0, slash));
    if (!club || slash == name.size() ||
        std::from_chars(name.data() + slash + 1, end, number).ptr != end || number < 1)
        return std::nullopt;
    return Download{Download::Kind::homework, std::move(*club), ResultsFormat::csv, number};
}

Answer refusal_answer(const Refusal& refused) {
    const auto with_status = [&](unsigned status) {
        return Answer{status, refused.message + '\n'};
    };
    if (refused.code.starts_with("no_such_")) return with_status(404);
    if (refused.code == refusal::not_member.code || refused.code == refusal::not_organiser.code)
        return with_status(403);
    return with_status(refused.code == refusal::rate_limited.code ? 429U : 500U);
}

}  // namespace

std::optional<Answer> monitoring_answer(const Request& request, const Metrics& metrics) {
    if (request.path() == "/healthz" && metrics.locked_out)
        return Answer{503, "waiting: another program holds the write lock on games.db\n"};
    if (request.path() == "/healthz") return Answer{200, "ok\n"};
    if (request.path() != "/metrics") return std::nullopt;
    return Answer{200, metrics.text(), "text/plain; version=0.0.4; charset=utf-8"};
}

Route route(const Request& request, const std::string& page, Origin& asker, Instant now) {
    const std::string_view path = request.path();
    if (page.empty())
        return Answer{404, "This is a Gomoku relay. Play on it with gomoku-client.\n"};
    if (path == "/invitation.svg") {
        if (asker.lookups.allows(now)) return invitation_answer(request, page);
        return refusal_answer(refusal::rate_limited());
    }
    if (std::string game = name_in(path, "/game/", "sgf"); !game.empty())
        return record_request(request, std::move(game));
    for (const ResultsFormat format : all_of<ResultsFormat>()) {
        if (auto code = canonical_club_code(name_in(path, "/tournament/", name_of(format))))
            return Download{Download::Kind::tournament, std::move(*code), format};
    }
    if (auto asked = homework_request(name_in(path, "/homework/", "csv"))) return *asked;
    if (path == "/ws") return Answer{426, "This address is for WebSockets.\n"};
    if (const auto file = page_file_at(path)) return file_answer(*file, request);
    return Answer{404, "There is nothing here. The game is at /.\n"};
}

Answer record_answer(const Download& asked,
                     const std::variant<gomoku::answer::FetchedGame, Refusal>& found) {
    if (const auto* refused = std::get_if<Refusal>(&found)) return refusal_answer(*refused);
    const auto& game = std::get<gomoku::answer::FetchedGame>(found);
    return {.body = game.state.sgf,
            .type = sgf_type,
            .file_name = fmt::format("gomoku-{}-{}.sgf", iso_date(game.finished + asked.utc_offset),
                                     game.game.substr(0, 6))};
}

Answer results_answer(const Download& asked, std::variant<std::string, Refusal> file) {
    if (const auto* refused = std::get_if<Refusal>(&file)) return refusal_answer(*refused);
    Answer found{.body = std::get<std::string>(std::move(file)), .type = "application/json"};
    if (asked.format == ResultsFormat::json) return found;
    found.type = asked.format == ResultsFormat::csv ? "text/csv; charset=utf-8" : sgf_type;
    const std::string part =
        asked.assignment == 0 ? "" : fmt::format("-homework-{}", asked.assignment);
    found.file_name = fmt::format("gomoku-{}{}.{}", asked.code, part, name_of(asked.format));
    return found;
}

}  // namespace gomoku::site
