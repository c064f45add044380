#include "gomoku/protocol/invitation.hpp"

#include "gomoku/core/text.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("a device link's key is read whole, and without the punctuation after it", "[protocol]") {
    const std::string key(32, 'k');
    for (const char* after : {"", ".", ").", "。", ", "}) {
        CHECK(key_in_link(device_link("http://example.org/", key) + after) == key);
    }
    CHECK_FALSE(key_in_link("http://example.org/#key=short"));
    CHECK_FALSE(key_in_link("http://example.org/?key=" + key));
}

TEST_CASE("a public URL is read as people type it", "[protocol]") {
    CHECK(canonical_page_url(" HTTPS://Example.org ") == "https://example.org/");
    CHECK(canonical_page_url("http://[::1]:8080/Five/") == "http://[::1]:8080/Five/");
    for (const char* bad : {"", "example.org", "http://", "http:///x", "http://:80", "ftp://a",
                            "http://a/?b", "http://a@b", "http://a/\"", "http://a b"}) {
        CHECK_FALSE(canonical_page_url(bad));
    }
}

TEST_CASE("a link gives its room back, whatever the code", "[protocol]") {
    CHECK(invitation_link("http://a/", "茶-1") == "http://a/?room=%E8%8C%B6-1");
    CHECK(invited_room("/ws?bedroom=x&room=tea#room=y") == "TEA");
    for (const char* none : {"/", "/?room", "/?room=", "/?room=%", "/?room=a%2", "/?room=%zz"}) {
        CHECK_FALSE(invited_room(none));
    }
    Rng rng(6);
    for (int round = 0; round < 300; ++round) {
        const std::u32string typed{U'A', static_cast<char32_t>(rng.below(0xD000)), U'1'};
        if (const auto code = canonical_room_code(to_utf8(typed))) {
            CHECK(invited_room(invitation_link("http://a/", *code)) == code);
        }
    }
}

}  // namespace
}  // namespace gomoku::test
