#include "puzzle_store.hpp"

#include <chrono>
#include <ctime>
#include <system_error>

#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/protocol/schema.hpp"
#include "gomoku/store/folder.hpp"

#include "folder_lock.hpp"
#include "stored_file.hpp"

namespace gomoku::client {

std::chrono::minutes local_utc_offset() {
    const std::time_t seconds = std::time(nullptr);
    std::tm local{};
    localtime_r(&seconds, &local);
    return std::chrono::minutes(local.tm_gmtoff / 60);
}

puzzles::Day local_day() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now() +
                                                 local_utc_offset());
}

void PuzzleStore::change(const std::function<void(puzzles::Progress&)>& edit) {
    bool edited = false;
    try {
        const FolderLock lock = FolderLock::wait_for(folder_, "progress");
        read();
        const puzzles::Progress before = progress_;
        edit(progress_);
        edited = true;
        if (progress_ == before) return;
        std::string text = to_json(progress_) + '\n';
        replace_file(file(), text);
        text_ = std::move(text);
    } catch (const StorageError& error) {
        if (!edited) edit(progress_);
        if (!std::exchange(has_warned_, true))
            notice_ = tr("Your progress in puzzles cannot be saved: {}", printable(error.what()));
    }
}

void PuzzleStore::reload() {
    change([](puzzles::Progress&) {});
}

void PuzzleStore::read() {
    std::error_code error;
    if (!std::filesystem::exists(file(), error) && !error) return;
    const auto text = read_whole_file(file());
    if (!text) throw StorageError("cannot read " + file().string());
    // Unless another window has written, memory is the newer: a write of ours may have failed.
    if (!text_.empty() && *text == text_) return;
    try {
        progress_ = puzzles::progress_from_json(*text);
        text_ = *text;
    } catch (const JsonError&) {
        const std::string aside = damaged_path(file()).string();
        error = set_aside_damaged(file());
        if (error) throw StorageError(aside + ": " + error.message());
        notice_ = tr("Your progress in puzzles could not be read. The file is kept as {}.",
                     printable(aside));
    }
}

}  // namespace gomoku::client
