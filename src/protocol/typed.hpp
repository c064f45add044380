#pragma once

// Maps a variant to JSON objects that are told apart by their "type".

#include <variant>

#include "gomoku/protocol/schema.hpp"

namespace gomoku::json {

/// Specialise for each alternative.
template <class T>
inline constexpr std::string_view type_name{};

/// Leaves the object open.
template <class T>
void write_typed(const T& item, std::string& out) {
    if constexpr (is_a<T, std::variant>) {
        std::visit([&](const auto& alternative) { write_typed(alternative, out); }, item);
    } else {
        out.append(R"({"type":")").append(type_name<T>) += '"';
        write_fields(item, out);
    }
}

/// Nothing if `type` names neither `T` nor, for a variant, one of its alternatives.
template <class T>
std::optional<T> read_typed(std::string_view type, const object& source) {
    std::optional<T> item;
    if constexpr (is_a<T, std::variant>) {
        const auto try_as = [&]<class Alternative>() {
            auto found = read_typed<Alternative>(type, source);
            if (found) item.emplace(std::move(*found));
            return found.has_value();
        };
        [&]<class... Alternatives>(std::type_identity<std::variant<Alternatives...>>) {
            (try_as.template operator()<Alternatives>() || ...);
        }(std::type_identity<T>{});
    } else if (!type.empty() && type == type_name<T>) {
        read_fields(source, item.emplace());
    }
    return item;
}

inline std::string_view type_of(const object& source) {
    const value* type = source.if_contains("type");
    if (!type || !type->is_string()) reject("type", "must be a string");
    return type->get_string();
}

}  // namespace gomoku::json

/// Gives a struct its "type" and its fields, among which `T` names the struct.
#define GOMOKU_JSON_TYPE(Struct, name, ...)                    \
    template <>                                                \
    inline constexpr std::string_view type_name<Struct>{name}; \
    GOMOKU_JSON_FIELDS(Struct, __VA_ARGS__)

#define GOMOKU_JSON_FIELDS(Struct, ...)                                         \
    template <>                                                                 \
    inline constexpr auto schema<Struct> = []<class T>(std::type_identity<T>) { \
        return fields(__VA_ARGS__);                                             \
    }(std::type_identity<Struct>{})
