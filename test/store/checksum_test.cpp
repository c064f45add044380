#include "store/checksum.hpp"

#include "store/sqlite.hpp"
#include "support/catch.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("the checksum is the same in C++ and in SQL, and stays what files hold", "[store]") {
    // The CRC-32 of -2, then 2 and "ab", then 0, with each number in eight bytes, lowest first.
    constexpr std::int64_t stored = 105953944;
    CHECK(Checksum().add(-2).add("ab").add(std::string_view()).value() == stored);
    CHECK(sqlite::Connection("none", "mode=memory").number("SELECT checksum(-2, 'ab', '')") ==
          stored);
}

}  // namespace
}  // namespace gomoku::test
