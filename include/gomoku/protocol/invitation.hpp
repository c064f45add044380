#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// A state's `page` when the page is at the very address by which the relay was reached.
/// Otherwise that is a public URL, or empty if the relay serves no page.
inline constexpr std::string_view page_is_here = "/";

/// A `--public-url` as typed, made to end in a slash. Nothing unless it is an `http` or `https`
/// URL in ASCII, of at most 200 bytes, with no user, query or fragment.
std::optional<std::string> canonical_page_url(std::string_view typed);

/// The link that sits a browser in the room. `page_url` must be canonical.
std::string invitation_link(std::string_view page_url, std::string_view room);

/// The link that shows a finished game.
std::string game_link(std::string_view page_url, std::string_view game);

/// The link that shows a tournament, and lets a browser enter it.
std::string tournament_link(std::string_view page_url, std::string_view tournament);

/// The link on a member's card, or an organiser's invitation.
std::string card_link(std::string_view page_url, std::string_view card);

/// The link that makes another device the same player. The key is in the fragment, which a browser
/// never sends.
std::string device_link(std::string_view page_url, std::string_view key);
/// The key in such a link, if it holds one.
std::optional<std::string> key_in_link(std::string_view link);

/// The canonical code of the room that a link names, if it names one.
std::optional<std::string> invited_room(std::string_view link);

/// The decoded value of a parameter in a URL or request target; empty for one with no value.
std::optional<std::string> query_parameter(std::string_view url, std::string_view name);

}  // namespace gomoku
