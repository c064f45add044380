#include "app_context.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/protocol/invitation.hpp"

namespace gomoku::client::window {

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

void AppContext::next_background() {
    assets.backgrounds.next();
    remember_background();
}

bool AppContext::show_background(const std::filesystem::path& file) {
    const std::filesystem::path path = std::filesystem::absolute(file).lexically_normal();
    const bool is_new = std::ranges::count(assets.backgrounds.files(), path) == 0;
    if (!assets.backgrounds.show(path)) return false;
    // The preferences are JSON, which cannot hold every path.
    if (is_new && printable(path.string()) == path.string() && !has_added_background())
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
