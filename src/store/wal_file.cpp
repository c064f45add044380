#include "wal_file.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>

#include "gomoku/store/folder.hpp"

namespace gomoku::wal {
namespace {

constexpr std::size_t header_size = 32;
constexpr std::size_t frame_header_size = 24;
/// Its lowest bit is set if the checksums read big-endian words.
constexpr std::uint32_t magic = 0x377F0682;

using Sum = std::array<std::uint32_t, 2>;

std::uint32_t word_at(std::string_view bytes, std::size_t offset, bool big_endian = true) {
    const auto byte = [&](std::size_t i) -> std::uint32_t {
        return static_cast<unsigned char>(bytes[offset + i]);
    };
    return big_endian ? byte(0) << 24 | byte(1) << 16 | byte(2) << 8 | byte(3)
                      : byte(3) << 24 | byte(2) << 16 | byte(1) << 8 | byte(0);
}

Sum sum_at(std::string_view bytes, std::size_t offset) {
    return {word_at(bytes, offset), word_at(bytes, offset + 4)};
}

Sum summed(Sum sum, std::string_view bytes, bool big_endian) {
    for (std::size_t i = 0; i < bytes.size(); i += 8) {
        sum[0] += word_at(bytes, i, big_endian) + sum[1];
        sum[1] += word_at(bytes, i + 4, big_endian) + sum[0];
    }
    return sum;
}

bool read_into(std::ifstream& input, std::string& bytes) {
    return !input.read(bytes.data(), std::ssize(bytes)).fail();
}

bool has_big_endian_sums(std::string_view header) {
    return (word_at(header, 0) & 1) != 0;
}

bool is_sound_header(std::string_view header) {
    const std::uint32_t page_size = word_at(header, 8);
    return (word_at(header, 0) & ~1U) == magic && page_size >= 512 && page_size <= 65536 &&
           std::has_single_bit(page_size) &&
           summed({}, header.substr(0, 24), has_big_endian_sums(header)) == sum_at(header, 24);
}

struct Finding {
    std::int64_t offset = 0;
    /// The WAL's, which changes whenever the writer starts it over.
    std::string header;

    friend bool operator==(const Finding&, const Finding&) = default;
};

std::optional<Finding> scan(const std::filesystem::path& file) {
    std::ifstream input(file, std::ios::binary);
    if (!input && errno != ENOENT) {
        throw StorageError("cannot read " + file.string() + ": " +
                           std::generic_category().message(errno));
    }
    std::string header(header_size, '\0');
    if (!read_into(input, header) || input.peek() == EOF) return std::nullopt;
    if (!is_sound_header(header)) return Finding{0, header};
    const bool big_endian = has_big_endian_sums(header);
    Sum previous = sum_at(header, 24);

    // Each commit is synced before the next begins. So a crash can spoil only the last, and a sound
    // commit after a spoiled one is proof of damage.
    std::optional<std::int64_t> first_bad;
    bool spoiled_commit_ended = false;
    std::string buffer(frame_header_size + word_at(header, 8), '\0');
    const std::string_view frame = buffer;
    for (std::int64_t offset = header_size; read_into(input, buffer); offset += std::ssize(frame)) {
        const bool is_current = frame.substr(8, 8) == std::string_view(header).substr(16, 8);
        const bool is_sound =
            is_current && summed(summed(previous, frame.substr(0, 8), big_endian),
                                 frame.substr(frame_header_size), big_endian) == sum_at(frame, 16);
        previous = sum_at(frame, 16);
        if (!is_sound && !first_bad) first_bad = offset;
        if (!first_bad || !is_current || word_at(frame, 4) == 0) continue;
        if (is_sound && spoiled_commit_ended) return Finding{*first_bad, header};
        spoiled_commit_ended = true;
    }
    return std::nullopt;
}

}  // namespace

std::filesystem::path path_for(const std::filesystem::path& database) {
    return std::filesystem::weakly_canonical(database).concat("-wal");
}

std::filesystem::path index_path_for(const std::filesystem::path& database) {
    return std::filesystem::weakly_canonical(database).concat("-shm");
}

bool has_frames(const std::filesystem::path& database) {
    std::error_code missing;
    return std::filesystem::file_size(path_for(database), missing) > header_size && !missing;
}

bool has_bad_header(const std::filesystem::path& database) {
    std::ifstream input(path_for(database), std::ios::binary);
    std::string header(header_size, '\0');
    return read_into(input, header) && !is_sound_header(header);
}

std::optional<std::int64_t> find_damage(const std::filesystem::path& database) {
    // A writer that overtakes the scan looks like damage, but never in the same place twice.
    const std::filesystem::path file = path_for(database);
    for (std::optional<Finding> found = scan(file); found;) {
        std::optional<Finding> again = scan(file);
        if (again == found) return found->offset;
        found = std::move(again);
    }
    return std::nullopt;
}

}  // namespace gomoku::wal
