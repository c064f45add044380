#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace gomoku {

/// An enum that has, beside it, a `spellings(E)` naming its values in order.
/// The names are those of the protocol and the command line, so they never change.
template <class E>
concept Spelled = requires(E value) { spellings(value); };

template <class... Names>
constexpr auto spelled(Names... names) {
    return std::array<std::string_view, sizeof...(Names)>{names...};
}

template <Spelled E>
constexpr std::string_view name_of(E value) {
    return spellings(value)[static_cast<std::size_t>(value)];
}

template <Spelled E>
constexpr auto all_of() {
    std::array<E, spellings(E{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
    return values;
}

template <Spelled E>
constexpr std::optional<E> from_name(std::string_view name) {
    for (const E value : all_of<E>()) {
        if (name_of(value) == name) return value;
    }
    return std::nullopt;
}

}  // namespace gomoku
