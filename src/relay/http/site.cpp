#include "site.hpp"

#include <map>

#include <fmt/chrono.h>

#include "gomoku/core/embedded.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/present/qr_code.hpp"
#include "gomoku/protocol/invitation.hpp"

namespace gomoku {

/// Made by the build.
std::span<const EmbeddedFile> page_files();
std::span<const EmbeddedFile> compressed_page_files();

namespace site {
namespace {

std::string_view type_of(std::string_view name) {
    if (name.ends_with(".html")) return "text/html; charset=utf-8";
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    if (name.ends_with(".svg")) return "image/svg+xml";
    if (name.ends_with(".jpg")) return "image/jpeg";
    return Answer().type;
}

struct File {
    EmbeddedFile embedded;
    std::string tag;
    /// Empty for a picture.
    std::string_view compressed;
};

const std::map<std::string, File, std::less<>>& files_by_path() {
    static const auto files = [] {
        std::map<std::string, File, std::less<>> found;
        const auto path_of = [](const EmbeddedFile& file) {
            return file.name == "index.html" ? "/" : "/" + std::string(file.name);
        };
        for (const EmbeddedFile& file : page_files()) {
            found[path_of(file)] = {
                file, fmt::format("\"{:x}\"", std::hash<std::string_view>()(file.bytes))};
        }
        for (const EmbeddedFile& file : compressed_page_files())
            found.at(path_of(file)).compressed = file.bytes;
        return found;
    }();
    return files;
}

Answer file_answer(const File& file, const Request& request) {
    const bool unchanged = request.if_none_match.find(file.tag) != std::string_view::npos;
    const bool gzip = request.takes_gzip && !file.compressed.empty();
    const std::string_view bytes = gzip ? file.compressed : file.embedded.bytes;
    // The tag is weak when the bytes are not the file's own.
    return {unchanged ? 304U : 200U, std::string(unchanged ? "" : bytes),
            type_of(file.embedded.name), gzip ? "W/" + file.tag : file.tag, gzip};
}

/// A proxy may have ended TLS unseen, so the page says whether it did.
Answer invitation_answer(const Request& request, const std::string& page) {
    const std::string scheme = query_parameter(request.target, "tls") ? "https://" : "http://";
    const auto url =
        page == page_is_here ? canonical_page_url(scheme + std::string(request.host)) : page;
    const auto room = invited_room(request.target);
    if (!url || !room) return {400, "An invitation needs a host and a room code.\n"};
    return {200, QrCode(invitation_link(*url, *room)).svg(), type_of(".svg")};
}

/// Browsers leave the scheme's own port out of an origin.
std::string origin_of(std::string url) {
    url.resize(url.find('/', url.find("://") + 3));
    const std::string_view usual_port = url.starts_with("https") ? ":443" : ":80";
    if (url.ends_with(usual_port)) url.resize(url.size() - usual_port.size());
    return url;
}

}  // namespace

Answer answer(const Request& request, const std::string& page, const Metrics& metrics) {
    const std::string_view path = request.path();
    if (path == "/healthz") return {200, "ok\n"};
    if (path == "/metrics")
        return {200, metrics.text(), "text/plain; version=0.0.4; charset=utf-8"};
    if (page.empty()) return {404, "This is a Gomoku relay. Play on it with gomoku-client.\n"};
    if (path == "/invitation.svg") return invitation_answer(request, page);
    if (constexpr std::string_view folder = "/game/", suffix = ".sgf";
        path.starts_with(folder) && path.ends_with(suffix) &&
        path.size() > folder.size() + suffix.size()) {
        return {.game = std::string(
                    path.substr(folder.size(), path.size() - folder.size() - suffix.size()))};
    }
    if (path == "/ws") return {426, "This address is for WebSockets.\n"};
    const auto file = files_by_path().find(path);
    if (file == files_by_path().end()) return {404, "There is nothing here. The game is at /.\n"};
    return file_answer(file->second, request);
}

Answer record_answer(const std::variant<gomoku::answer::FetchedGame, Refusal>& found) {
    if (const auto* refused = std::get_if<Refusal>(&found)) {
        return {refused->code == refusal::no_such_game.code   ? 404U
                : refused->code == refusal::rate_limited.code ? 429U
                                                              : 500U,
                refused->message + '\n'};
    }
    const auto& game = std::get<gomoku::answer::FetchedGame>(found);
    const std::tm day = fmt::gmtime(std::chrono::system_clock::to_time_t(game.finished));
    return {.body = game.state.sgf,
            .type = "application/x-go-sgf; charset=utf-8",
            .file_name = fmt::format("gomoku-{:%F}-{}.sgf", day, game.game.substr(0, 6))};
}

bool is_own_origin(std::string_view origin, std::string_view host, const std::string& page) {
    if (origin.empty()) return true;
    const std::string from = lower_case(std::string(origin));
    const std::string here = lower_case(std::string(host));
    return from == "http://" + here || from == "https://" + here ||
           (page != page_is_here && from == origin_of(page));
}

}  // namespace site
}  // namespace gomoku
