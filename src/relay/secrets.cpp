#include "secrets.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <unistd.h>

namespace gomoku {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::string_view code_alphabet = "ACDEFHJKMNPRTWXY3479";

template <class T>
T from_kernel() {
    T drawn{};
    if (getentropy(&drawn, sizeof drawn) != 0) {
        throw std::system_error(errno, std::generic_category(), "getentropy");
    }
    return drawn;
}

template <std::size_t length>
std::string random_text(std::string_view alphabet) {
    std::string text;
    for (const auto draw : from_kernel<std::array<std::uint16_t, length>>()) {
        text += alphabet[draw % alphabet.size()];
    }
    return text;
}

std::array<unsigned char, SHA256_DIGEST_LENGTH> sha256_of(std::string_view text) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
    return digest;
}

}  // namespace

std::string new_token() {
    return random_text<32>(hex_digits);
}

std::string hash_of_token(std::string_view token) {
    std::string text;
    for (const unsigned char byte : sha256_of(token))
        text.append({hex_digits[byte >> 4], hex_digits[byte & 15]});
    return text;
}

std::string sha256_in_base64(std::string_view text) {
    const auto digest = sha256_of(text);
    std::array<unsigned char, std::size_t{2} * SHA256_DIGEST_LENGTH> encoded{};
    const int length = EVP_EncodeBlock(encoded.data(), digest.data(), SHA256_DIGEST_LENGTH);
    return {encoded.begin(), encoded.begin() + length};
}

std::string player_of(std::string_view key) {
    return key.empty() ? "" : hash_of_token(key);
}

std::string new_room_code(std::string_view initials) {
    return new_code(initials, 6);
}

std::string new_code(std::string_view initials, std::size_t length) {
    return random_text<1>(initials_in_use(initials)) +
           random_text<31>(code_alphabet).substr(0, length - 1);
}

std::string derived_room_code(std::string_view initials, std::string_view secret,
                              std::size_t length) {
    const std::string hash = hash_of_token("room/" + std::string(secret));
    std::string code;
    for (std::size_t i = 0; i < length; ++i) {
        const std::string_view alphabet = i == 0 ? initials_in_use(initials) : code_alphabet;
        code += alphabet[std::stoul(hash.substr(4 * i, 4), nullptr, 16) % alphabet.size()];
    }
    return code;
}

std::string derived_token(std::string_view key, std::string_view room) {
    return hash_of_token("token/" + std::string(room) + "/" + std::string(key)).substr(0, 32);
}

std::string new_game_id(std::string_view initials) {
    return random_text<1>(initials_in_use(initials)) + random_text<24>("0123456789ABCDEF");
}

std::string_view initials_in_use(std::string_view initials) {
    return initials.empty() ? code_alphabet : initials;
}

std::string other_initials(std::string_view initials) {
    std::string others(code_alphabet);
    std::erase_if(others,
                  [&](char c) { return initials_in_use(initials).find(c) != initials.npos; });
    return others;
}

std::uint64_t new_seed() {
    return from_kernel<std::uint64_t>();
}

}  // namespace gomoku
