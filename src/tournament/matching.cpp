#include "matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace gomoku {

std::optional<std::vector<std::size_t>> max_weight_perfect_matching(
    std::size_t nodes, const std::vector<WeightedEdge>& edges) {
    using Graph = lemon::SmartGraph;
    using Weights = Graph::EdgeMap<std::int64_t>;
    const auto node = [](std::size_t index) { return Graph::nodeFromId(static_cast<int>(index)); };

    Graph graph;
    for (std::size_t i = 0; i < nodes; ++i) graph.addNode();
    for (const WeightedEdge& edge : edges) graph.addEdge(node(edge.one), node(edge.other));
    Weights weights(graph);
    for (std::size_t i = 0; i < edges.size(); ++i)
        weights[Graph::edgeFromId(static_cast<int>(i))] = edges[i].weight;

    lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
    if (!matching.run()) return std::nullopt;
    std::vector<std::size_t> partners(nodes);
    for (std::size_t i = 0; i < nodes; ++i) partners[i] = Graph::id(matching.mate(node(i)));
    return partners;
}

}  // namespace gomoku
