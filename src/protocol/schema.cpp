#include "gomoku/protocol/schema.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "gomoku/core/overloaded.hpp"
#include "gomoku/protocol/limits.hpp"

namespace gomoku::json {

object parse_object(std::string_view text, boost::json::storage_ptr storage) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    boost::json::parse_options options;
    options.max_depth = max_json_depth;
    boost::system::error_code error;
    value parsed = boost::json::parse(text, error, std::move(storage), options);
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

std::int64_t read_large_integer(const value& source, std::string_view name) {
    if (!source.is_int64()) reject(name, "must be a whole number");
    return source.get_int64();
}

double read_fraction(const value& source, std::string_view name) {
    if (!source.is_number() || !std::isfinite(source.to_number<double>()))
        reject(name, "must be a number");
    return source.to_number<double>();
}

Seat read_seat(const value& source, std::string_view name) {
    const auto index = static_cast<std::size_t>(read_integer(source, name));
    if (index >= max_seats) reject(name, "must be 0, 1 or 2");
    return Seat{index};
}

Point read_point(const value& source, std::string_view name) {
    const auto pair = read<std::vector<int>>(source, name);
    if (pair.size() != 2) reject(name, "must hold points as [x,y]");
    return {pair[0], pair[1]};
}

void write_key(std::string_view name, std::string& out) {
    if (out.back() != '{') out += ',';
    out += '"';
    out += name;
    out += "\":";
}

void write_number(std::int64_t number, std::string& out) {
    std::array<char, 20> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    out.append(digits.data(), end - digits.data());
}

void write_fraction(double number, std::string& out) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    out.append(digits.data(), end - digits.data());
}

void write_fields(const Move& move, std::string& out) {
    if (move) return write_fields(*move, out);
    for (const std::string_view name : {"x", "y"}) {
        write_key(name, out);
        out += "null";
    }
}

void read_fields(const object& source, Move& move) {
    const value* x = source.if_contains("x");
    if (!x || !x->is_null()) read_fields(source, move.emplace());
}

void write_fields(const OpeningDecision& decision, std::string& out) {
    const auto put = [&](std::string_view name, const auto& item) {
        write_key(name, out);
        write(item, out);
    };
    std::visit(Overloaded{[&](Option option) { put("option", option); },
                          [&](Declaration declared) { put("count", declared.count); },
                          [&](const Proposal& proposed) { put("points", proposed.points); }},
               decision);
}

void read_fields(const object& source, OpeningDecision& decision) {
    if (const value* option = source.if_contains("option")) {
        decision = read<Option>(*option, "option");
    } else if (const value* count = source.if_contains("count")) {
        decision = Declaration{read_integer(*count, "count")};
    } else if (const value* points = source.if_contains("points")) {
        decision = Proposal{read<std::vector<Point>>(*points, "points")};
    } else {
        reject("option", "is missing");
    }
}

void write_fields(const GameAction& action, std::string& out) {
    std::visit([&](const auto& held) { write_fields(held, out); }, action);
}

void read_fields(const object& source, GameAction& action) {
    source.contains("x") ? read_fields(source, action.emplace<Move>())
                         : read_fields(source, action.emplace<OpeningDecision>());
}

void write_fields(const event::Chosen& chosen, std::string& out) {
    write_key("seat", out);
    write(chosen.seat, out);
    write_fields(chosen.decision(), out);
}

void read_fields(const object& source, event::Chosen& chosen) {
    OpeningDecision decision;
    read_field(required("seat", &event::Chosen::seat), source, chosen.seat);
    read_fields(source, decision);
    chosen = event::Chosen::of(chosen.seat, decision);
}

}  // namespace gomoku::json
