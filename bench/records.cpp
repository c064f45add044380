// Reads generated files at two sizes, each beside a floor: the least that any reader must do.

#include <algorithm>
#include <chrono>
#include <functional>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "gomoku/core/notation.hpp"
#include "gomoku/records/read.hpp"
#include "gomoku/records/write.hpp"

#include "random_library.hpp"

namespace gomoku {
namespace {

constexpr int size = 15;

std::string database(std::size_t bytes) {
    std::mt19937 random(1);
    std::vector<int> points(std::size_t{size} * size);
    std::iota(points.begin(), points.end(), 0);
    std::string text = "<database><players>\n";
    for (int id = 0; id < 1000; ++id) {
        text += fmt::format("<player id='{0}' name='Player' surname='Number {0}'/>\n", id);
    }
    text += "</players><games>\n";
    for (std::size_t id = 0; text.size() < bytes; ++id) {
        text += fmt::format("<game id='{}' black='{}' white='{}' bresult='1'><move>", id, id % 1000,
                            id % 997);
        std::shuffle(points.begin(), points.end(), random);
        for (int move = 0; move < 45; ++move) {
            text += point_name({points[move] % size, points[move] / size}, size) + ' ';
        }
        text += "</move></game>\n";
    }
    return text + "</games></database>\n";
}

std::size_t parse_xml(const std::string& bytes) {
    pugi::xml_document document;
    return document.load_buffer(bytes.data(), bytes.size()) ? 1 : 0;
}

/// Makes a node for each that the file has, without looking at it.
std::size_t add_nodes(std::size_t count) {
    records::GameTree tree;
    tree.reserve(count + 1);
    while (count-- > 0) tree.add(records::GameTree::root, Point{}, Colour::black);
    return tree.size();
}

double best_milliseconds(const std::function<std::size_t()>& work) {
    std::chrono::duration<double, std::milli> best = std::chrono::hours(1);
    for (int run = 0; run < 3; ++run) {
        const auto start = std::chrono::steady_clock::now();
        if (work() == 0) throw std::logic_error("the generated file is faulty");
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count();
}

void report(const std::string& name, const std::string& bytes,
            const std::function<std::size_t()>& floor) {
    const double ours = best_milliseconds([&] {
        const records::Reading reading = records::read_bytes(bytes);
        return reading.warnings.empty() ? reading.records.size() : 0;
    });
    const double least = best_milliseconds(floor);
    fmt::print("{:<22} {:>8.1f} {:>8.1f} {:>9.1f} {:>6.1f}\n", name,
               static_cast<double>(bytes.size()) / 1e6, ours, least, ours / least);
}

}  // namespace
}  // namespace gomoku

int main() {
    using namespace gomoku;
    fmt::print("{:<22} {:>8} {:>8} {:>9} {:>6}\n", "file", "MB", "read ms", "floor ms", "ratio");
    for (const std::size_t megabytes : {25, 100}) {
        const std::string bytes = database(megabytes * 1'000'000);
        report(".rif", bytes, [&] { return parse_xml(bytes); });
    }
    for (const std::size_t nodes : {1'000'000, 4'000'000}) {
        const std::string bytes = bench::random_library(nodes);
        const auto floor = [&] { return add_nodes(nodes); };
        report(fmt::format(".lib, {} nodes", nodes), bytes, floor);
        report(fmt::format(".sgf, {} nodes", nodes),
               write(records::read_bytes(bytes).records, records::Format::sgf), floor);
    }
}
