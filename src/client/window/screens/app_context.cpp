#include "app_context.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/protocol/invitation.hpp"

namespace gomoku::client::window {
namespace {

/// The preferences are JSON, which cannot hold every path.
bool can_be_remembered(const std::filesystem::path& path) {
    return path.is_absolute() && printable(path.string()) == path.string();
}

}  // namespace

bool AppContext::take_notice(std::string& into) {
    if (notice.empty()) return false;
    into = std::exchange(notice, {});
    return true;
}

Address AppContext::public_address(const Address& address) const {
    return hosted && hosted->organiser().address == address ? hosted->public_address() : address;
}

void AppContext::open_page(const PlayerKey& player, const std::string& query) {
    if (const auto url = served_page(public_address(player.address), player.page)) {
        browser.open(device_link(*url + query, player.key));
    } else {
        notice = tr("That is done on the relay's web page, which is turned off.");
    }
}

std::filesystem::path AppContext::remembered_folder() const {
    std::error_code gone;
    if (!std::filesystem::is_directory(preferences.records_folder, gone)) return home_folder();
    return preferences.records_folder;
}

void AppContext::remember_folder() {
    if (can_be_remembered(folder))
        preferences.records_folder = folder == home_folder() ? "" : folder.string();
}

void AppContext::next_background() {
    assets.backgrounds.next();
    remember_background();
}

bool AppContext::show_background(const std::filesystem::path& file) {
    const std::filesystem::path path = std::filesystem::absolute(file).lexically_normal();
    const bool is_new = std::ranges::count(assets.backgrounds.files(), path) == 0;
    if (!assets.backgrounds.show(path)) return false;
    if (is_new && can_be_remembered(path) && !has_added_background())
        preferences.pictures.push_back(path.string());
    remember_background();
    return true;
}

bool AppContext::has_added_background() const {
    return std::ranges::count(preferences.pictures, assets.backgrounds.current().string()) > 0;
}

void AppContext::remove_background() {
    std::erase(preferences.pictures, assets.backgrounds.current().string());
    assets.backgrounds.remove();
    remember_background();
}

void AppContext::remember_background() {
    const std::filesystem::path file = assets.backgrounds.current();
    preferences.background = printable((has_added_background() ? file : file.filename()).string());
}

}  // namespace gomoku::client::window
