#include "shared_words.hpp"

#include <algorithm>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gomoku::engine {
namespace {

constexpr std::size_t cache_line_bytes = 64;
constexpr std::size_t huge_page_bytes = std::size_t{2} << 20;

}  // namespace

SharedWords::SharedWords(std::size_t count) : count_(count) {
    const std::size_t bytes = count * sizeof(std::uint64_t);
    const std::size_t alignment = bytes < huge_page_bytes ? cache_line_bytes : huge_page_bytes;
    words_ = {static_cast<std::uint64_t*>(::operator new(bytes, std::align_val_t{alignment})),
              Release{alignment}};
#ifdef __linux__
    // In small pages, nearly every probe of a large table would miss the TLB too.
    if (alignment == huge_page_bytes) madvise(words_.get(), bytes, MADV_HUGEPAGE);
#endif
    clear();
}

void SharedWords::clear() {
    std::fill_n(words_.get(), count_, 0);
}

void SharedWords::Release::operator()(std::uint64_t* words) const {
    ::operator delete(words, std::align_val_t{alignment});
}

}  // namespace gomoku::engine
