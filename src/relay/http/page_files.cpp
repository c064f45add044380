#include "page_files.hpp"

#include <map>

#include <fmt/format.h>

#include "gomoku/core/embedded.hpp"

namespace gomoku {

/// Made by the build.
std::span<const EmbeddedFile> page_files();

namespace site {
namespace {

constexpr std::string_view static_folder = "/static/";
constexpr std::string_view index_name = "index.html";

std::string_view type_of(std::string_view name) {
    if (name.ends_with(".html")) return "text/html; charset=utf-8";
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    if (name.ends_with(".svg")) return "image/svg+xml";
    if (name.ends_with(".jpg")) return "image/jpeg";
    return "text/plain; charset=utf-8";
}

std::string_view last_part(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

struct StoredFile {
    EmbeddedFile embedded;
    std::string_view gzipped;
    std::string tag;
};

const std::map<std::string_view, StoredFile>& files_by_name() {
    static const auto files = [] {
        constexpr std::string_view gzip = ".gz";
        std::map<std::string_view, StoredFile> found;
        for (const EmbeddedFile& file : page_files()) {
            const std::string_view name = last_part(file.name);
            if (name.ends_with(gzip)) {
                found[name.substr(0, name.size() - gzip.size())].gzipped = file.bytes;
            } else {
                found[name].embedded = file;
                found[name].tag =
                    fmt::format("\"{:x}\"", std::hash<std::string_view>()(file.bytes));
            }
        }
        return found;
    }();
    return files;
}

/// Unset if the file is not served at that path.
std::optional<std::string_view> cache_control_at(std::string_view path, const EmbeddedFile& file) {
    if (file.name == index_name) return path == "/" ? std::optional("no-cache") : std::nullopt;
    if (path.substr(1) == file.name) return "max-age=31536000, immutable";
    // The first release's addresses, by which scripts still name the pictures.
    if (path.substr(1) == last_part(path))
        return type_of(path).starts_with("image/") ? "max-age=86400" : "no-cache";
    // A tab from before an upgrade can use our pictures and words, but not our scripts.
    if (path.starts_with(static_folder) && !path.ends_with(".js")) return "no-cache";
    return std::nullopt;
}

}  // namespace

std::optional<PageFile> page_file_at(std::string_view path) {
    const auto found = files_by_name().find(path == "/" ? index_name : last_part(path));
    if (found == files_by_name().end() || !path.starts_with('/')) return std::nullopt;
    const auto& [name, file] = *found;
    const auto cache_control = cache_control_at(path, file.embedded);
    if (!cache_control) return std::nullopt;
    return PageFile{file.embedded.bytes, file.gzipped, type_of(name), file.tag, *cache_control};
}

std::string_view inline_script() {
    const std::string_view page = files_by_name().at(index_name).embedded.bytes;
    const std::size_t start = page.find('>', page.find("<script")) + 1;
    return page.substr(start, page.find("</script>") - start);
}

}  // namespace site
}  // namespace gomoku
