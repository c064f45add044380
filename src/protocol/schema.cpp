#include "gomoku/protocol/schema.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/protocol/limits.hpp"

namespace gomoku::json {

object parse_object(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    boost::json::parse_options options;
    options.max_depth = max_json_depth;
    boost::system::error_code error;
    value parsed = boost::json::parse(text, error, {}, options);
    if (error) throw JsonError("Not valid UTF-8 JSON: " + error.message() + ".");
    if (!parsed.is_object()) throw JsonError("Expected a JSON object.");
    return std::move(parsed.get_object());
}

void reject(std::string_view name, std::string_view complaint) {
    throw JsonError("'" + std::string(name) + "' " + std::string(complaint) + ".");
}

int read_integer(const value& source, std::string_view name) {
    boost::system::error_code error;
    const auto number = source.to_number<double>(error);
    if (error || number != std::trunc(number)) reject(name, "must be a whole number");
    using Range = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<double>(number, Range::min(), Range::max()));
}

void write_fields(const Move& move, object& target) {
    if (move) {
        write_fields(*move, target);
    } else {
        target["x"] = nullptr;
        target["y"] = nullptr;
    }
}

void read_fields(const object& source, Move& move) {
    const value* x = source.if_contains("x");
    if (!x || !x->is_null()) read_fields(source, move.emplace());
}

}  // namespace gomoku::json
