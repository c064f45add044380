#include "gomoku/i18n/translate.hpp"

#include <future>

#include "gomoku/client/paths.hpp"
#include "gomoku/i18n/language_scope.hpp"

#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("a language is known by any of its usual names", "[i18n]") {
    for (const char* name : {"zh", "zh_CN", "zh-CN", "zh_CN.UTF-8", "ZH_tw"})
        CHECK(language_named(name) == Language::chinese);
    for (const char* name : {"en", "en_GB.UTF-8", "C.UTF-8"})
        CHECK(language_named(name) == Language::english);
    CHECK_FALSE(language_named("zhx"));
}

TEST_CASE("text is translated, and its arguments stay as they are", "[i18n]") {
    const auto catalogues = client::resource_folder() / "locale";
    set_language(Language::chinese, catalogues);
    CHECK(tr("{} joined.", "{Black}") == "{Black} 已加入。");
    CHECK(tr("Not in the catalogue") == "Not in the catalogue");
    CHECK(tr("").empty());
    set_language(Language::chinese);
    CHECK(tr("Black") == "黑方");
    set_language(Language::english, catalogues);
    CHECK(tr("{} joined.", "Ann") == "Ann joined.");
}

TEST_CASE("a scope changes the language of its own thread, while it lasts", "[i18n]") {
    {
        const LanguageScope chinese(Language::chinese);
        CHECK(std::async(std::launch::async, [] { return tr("Black"); }).get() == "Black");
        {
            const LanguageScope english(Language::english);
            CHECK(tr("Black") == "Black");
        }
        CHECK(tr("Black") == "黑方");
    }
    CHECK(tr("Black") == "Black");
}

TEST_CASE("the client follows the locale, unless --lang says otherwise", "[i18n][installed]") {
    const std::string client = program("gomoku-client");
    CHECK(contains(run({client, "--help"}, "", {"LANG=zh_CN.UTF-8"}).out, "用法"));
    CHECK(contains(run({client, "--help"}, "", {"LANG=zh_CN.UTF-8", "LC_ALL=C"}).out, "Usage"));
    CHECK(contains(run({client, "--help", "--lang", "en"}, "", {"LANGUAGE=fr:zh"}).out, "Usage"));
    CHECK(contains(run({client, "--help"}, "", {"LANGUAGE=fr:zh"}).out, "用法"));
}

}  // namespace
}  // namespace gomoku::test
