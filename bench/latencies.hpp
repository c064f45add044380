#pragma once

// What the benchmarks share that time ordinary rooms beside other work.

#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "load.hpp"

namespace gomoku::bench {

using namespace std::chrono_literals;

/// The text after `"name":`, up to its end, without quotes. Empty if there is none.
inline std::string_view field_of(std::string_view line, std::string_view name) {
    const std::size_t found = line.find(fmt::format("\"{}\":", name));
    if (found == line.npos) return {};
    line.remove_prefix(found + name.size() + 3);
    if (line.starts_with('"')) line.remove_prefix(1);
    return line.substr(0, line.find_first_of("\",}"));
}

/// A shared machine stalls now and then, which the median slice's p99 leaves out.
struct Latencies {
    void add_slice(Load& load) {
        const std::vector<float> slice = load.run(2s, 1s).milliseconds;
        all.insert(all.end(), slice.begin(), slice.end());
        slices_p99.push_back(quantile(slice, 0.99));
    }

    double p99() const { return quantile(all, 0.99); }
    double median_p99() const { return quantile(slices_p99, 0.5); }

    void print(std::string_view what) const {
        fmt::print("  {:22} p50 {:.2f} ms, p99 {:.2f} ms, in the median two seconds {:.2f} ms\n",
                   what, quantile(all, 0.5), p99(), median_p99());
    }

    std::vector<float> all;
    std::vector<double> slices_p99;
};

inline void print_comparison(const Latencies& alone, const Latencies& beside,
                             std::string_view what) {
    alone.print("alone");
    beside.print(what);
    fmt::print("  p99 is {:.2f} times its usual, and {:.2f} in the median two seconds\n",
               beside.p99() / alone.p99(), beside.median_p99() / alone.median_p99());
}

}  // namespace gomoku::bench
