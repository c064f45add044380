#include "xml_elements.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "gomoku/records/limits.hpp"

#include "records/scan.hpp"

namespace gomoku::records {
namespace {

struct XmlTag {
    enum class Kind : std::uint8_t { open, close, empty, other };

    Kind kind = Kind::other;
    std::string_view name;
    std::string_view text;
};

/// The length of the markup that `text` starts with; 0 if it never ends.
std::size_t markup_length(std::string_view text) {
    const auto through = [&](std::string_view end) {
        const std::size_t at = text.find(end, 2);
        return at == text.npos ? 0 : at + end.size();
    };
    if (text.starts_with("<!--")) return through("-->");
    if (text.starts_with("<![CDATA[")) return through("]]>");
    if (text.starts_with("<?")) return through("?>");
    // A DOCTYPE may hold further declarations, in brackets.
    const bool is_declaration = text.starts_with("<!");
    for (std::size_t at = 1; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '>' || (c == '[' && is_declaration)) return at + 1;
        if (c == '"' || c == '\'') at = std::min(text.find(c, at + 1), text.size());
    }
    return 0;
}

std::optional<XmlTag> take_xml_tag(std::string_view& text) {
    text.remove_prefix(std::min(text.find('<'), text.size()));
    if (text.empty()) return std::nullopt;
    const std::string_view markup = text.substr(0, markup_length(text));
    if (markup.empty()) throw ParseError{damaged_xml(), text};
    text.remove_prefix(markup.size());
    if (markup[1] == '!' || markup[1] == '?') return XmlTag{};
    const bool closes = markup[1] == '/';
    const std::string_view inside = markup.substr(closes ? 2 : 1);
    const std::string_view name(inside.begin(), std::ranges::find_if(inside, [](char c) {
                                    return is_space(c) || c == '/' || c == '>';
                                }));
    if (name.empty()) throw ParseError{damaged_xml(), inside};
    using enum XmlTag::Kind;
    return XmlTag{closes ? close : markup.ends_with("/>") ? empty : open, name, markup};
}

}  // namespace

std::optional<XmlElement> take_element(std::string_view& text) {
    using enum XmlTag::Kind;
    std::vector<XmlTag> unclosed;
    while (const auto tag = take_xml_tag(text)) {
        if (tag->kind == empty && unclosed.empty()) return XmlElement{tag->name, tag->text, {}};
        if (tag->kind == open) unclosed.push_back(*tag);
        if (unclosed.size() > limits::depth) throw ParseError{damaged_xml(), tag->text};
        if (tag->kind != close) continue;
        if (unclosed.empty() || unclosed.back().name != tag->name)
            throw ParseError{damaged_xml(), tag->name};
        if (unclosed.size() == 1) {
            const std::string_view first = unclosed.back().text;
            return XmlElement{
                tag->name, {first.begin(), tag->text.end()}, {first.end(), tag->text.begin()}};
        }
        unclosed.pop_back();
    }
    if (!unclosed.empty()) throw ParseError{damaged_xml(), text};
    return std::nullopt;
}

Phrase damaged_xml() {
    return phrase("The XML is damaged.");
}

}  // namespace gomoku::records
