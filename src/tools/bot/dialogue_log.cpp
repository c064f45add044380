#include "dialogue_log.hpp"

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string_view>
#include <system_error>
#include <utility>

#include <fmt/chrono.h>

#include "gomoku/core/text.hpp"

namespace gomoku::client {
namespace {

/// Escapes, not spaces: a stray control character may be the very fault that is being looked for.
std::string with_controls_escaped(std::string_view line) {
    std::string text;
    for (const char32_t character : from_utf8(line)) {
        const auto code = static_cast<std::uint32_t>(character);
        text += !is_control(character) ? to_utf8({&character, 1})
                : code < 0x80          ? fmt::format("\\x{:02x}", code)
                                       : fmt::format("\\u{:04x}", code);
    }
    return text;
}

std::string local_timestamp() {
    const auto now = std::chrono::system_clock::now();
    const std::time_t seconds = std::chrono::system_clock::to_time_t(now);
    std::tm local{};
    localtime_r(&seconds, &local);
    return fmt::format("{:%F %T}.{:03}", local, now.time_since_epoch() / Millis{1} % 1000);
}

class DialogueFile {
public:
    explicit DialogueFile(const std::string& path)
        : path_(path), file_(path == "-" ? stderr : std::fopen(path.c_str(), "ae")) {
        if (!file_) throw std::runtime_error(failure());
    }
    DialogueFile(const DialogueFile&) = delete;
    DialogueFile& operator=(const DialogueFile&) = delete;
    ~DialogueFile() {
        if (file_ != stderr) std::fclose(file_);
    }

    void write(engine::DialogueSource source, std::string_view line) {
        constexpr std::string_view marks = "><!#";
        const std::scoped_lock lock(mutex_);
        const std::string text =
            fmt::format("{} {} {}\n", local_timestamp(), marks.at(static_cast<std::size_t>(source)),
                        with_controls_escaped(line));
        if (std::fputs(text.c_str(), file_) >= 0 && std::fflush(file_) == 0) return;
        if (!std::exchange(has_failed_, true))
            std::fprintf(stderr, "gomoku: %s; playing on\n", failure().c_str());
    }

private:
    std::string failure() const {
        const std::string cause = std::generic_category().message(errno);
        return "cannot write the log '" + printable(path_) + "': " + cause;
    }

    std::string path_;
    std::FILE* file_;
    std::mutex mutex_;
    bool has_failed_ = false;
};

}  // namespace

engine::DialogueListener open_dialogue_log(const std::string& path) {
    return [file = std::make_shared<DialogueFile>(path)](
               engine::DialogueSource source, std::string_view line) { file->write(source, line); };
}

}  // namespace gomoku::client
