#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "gomoku/protocol/response.hpp"
#include "gomoku/relay/lobby.hpp"
#include "gomoku/relay/metrics.hpp"
#include "gomoku/relay/origin.hpp"

/// What the relay answers over HTTP, apart from the framing.
namespace gomoku::site {

struct Request {
    std::string_view target;
    std::string_view host;
    /// The tags of the copies that the browser has.
    std::string_view if_none_match;
    bool takes_gzip = false;

    std::string_view path() const { return target.substr(0, target.find('?')); }
};

struct Answer {
    unsigned status = 200;
    std::string body;
    std::string_view type = "text/plain; charset=utf-8";
    /// In place of `body`, so that a file is not copied for each who asks for it.
    std::string_view file;
    std::string_view cache_control = "no-store";
    std::string tag;
    bool is_gzip = false;
    /// If not empty, the browser saves it under this name.
    std::string file_name;

    std::string_view content() const { return file.empty() ? body : file; }
};

/// A file that the lobby has to make.
struct Download {
    enum class Kind : std::uint8_t { game, tournament, homework };

    Kind kind = Kind::game;
    /// The game's id, the tournament's code, or the code of the homework's club.
    std::string code;
    ResultsFormat format = ResultsFormat::sgf;
    int assignment = 0;
    /// From UTC to the time zone that a game is dated in.
    std::chrono::minutes utc_offset{0};
};

using Route = std::variant<Answer, Download>;

/// Unset unless it asks for the relay's health or its metrics.
std::optional<Answer> monitoring_answer(const Request& request, const Metrics& metrics);

/// For all else. `page` is the relay's, as in `LobbyOptions`.
Route route(const Request& request, const std::string& page, Origin& asker, Instant now);

Answer record_answer(const Download& asked,
                     const std::variant<gomoku::answer::FetchedGame, Refusal>& found);
Answer results_answer(const Download& asked, std::variant<std::string, Refusal> file);

}  // namespace gomoku::site
