#pragma once

#include <optional>
#include <string_view>

#include "records/collector.hpp"

/// Finds where XML elements begin and end, so that a database can go to pugixml a row at a time.
/// pugixml cannot stream, and a stricter parser would refuse the entities that real files have.
namespace gomoku::records {

struct XmlElement {
    std::string_view name;
    /// With its tags, and without.
    std::string_view whole;
    std::string_view content;
};

/// Takes the next element, and any text before it. Throws a `ParseError` if its tags do not match.
std::optional<XmlElement> take_element(std::string_view& text);

Phrase damaged_xml();

}  // namespace gomoku::records
