#include "vct_search.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/board/random.hpp"
#include "forcing_moves.hpp"
#include "relevance.hpp"

namespace gomoku::engine {
namespace {

constexpr std::uint32_t infinite = ProofNumbers::infinite;
constexpr ProofNumbers mover_succeeds{0, infinite};
constexpr ProofNumbers mover_fails{infinite, 0};

/// The quick search's effort on fours. A win that it misses is still found a four at a time.
constexpr VcfSearch::Effort win_effort{.jumps = 1, .nodes = 200};
constexpr VcfSearch::Effort threat_effort{.jumps = 1, .nodes = 100};
constexpr VcfSearch::Effort root_effort{.nodes = 300'000};
/// The attacker's first two moves are few, so even the quick search looks for deep threats there.
constexpr int shallow_plies = 4;
constexpr VcfSearch::Effort shallow_effort{.nodes = 2000};
constexpr std::uint64_t shallow_zone_nodes = 1000;

/// Moves transpose into each other and fail for the same reasons, so a plain sum overstates the
/// work to refute them all. All but the greatest count only this many per cent.
constexpr std::uint64_t attacks_share = 18;
constexpr std::uint64_t defences_share = 84;
/// In per cent. Going past the second best move saves switching to and fro.
constexpr std::uint64_t overshoot = 140;

std::uint32_t at_most(std::uint32_t limit, std::uint64_t number) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(number, limit));
}

}  // namespace

VctSearch::VctSearch(Position& position, Side attacker, Attack attack, SolverTables& tables,
                     Budget& budget)
    : position_(position),
      attacker_(attacker),
      attack_(attack),
      tables_(tables),
      budget_(budget),
      evaluator_(position, shipped_weights()),
      vcf_(position, tables.vcf, budget) {}

ForcedWin VctSearch::find(int longest) {
    if (const ForcedWin win = find_quickly(longest)) return win;
    thorough_ = true;
    return run(longest);
}

ForcedWin VctSearch::find_quickly(int longest) {
    thorough_ = attack_ == Attack::fours;
    return run(longest);
}

std::optional<CellSet> VctSearch::defences() {
    if (position_.has(attacker_, Threat::five)) return legal_blocks(position_);
    for (const bool thorough : {false, true}) {
        thorough_ = thorough;
        const Expansion expansion = expand_defence(any_length);
        if (!expansion.settled) return expansion.moves;
    }
    return std::nullopt;
}

ForcedWin VctSearch::run(int longest) {
    const auto known = probe(position_.hash(), position_.to_move(), longest);
    if (known && known->numbers.is_settled()) return known->win;
    return search(longest, {infinite, infinite}).win;
}

/// Searches until the node is settled, or one of its numbers reaches its threshold.
VctSearch::Node VctSearch::search(int longest, ProofNumbers thresholds) {
    const std::uint64_t nodes_before = budget_.nodes();
    budget_.count_node();
    const Expansion expansion = expand(longest);
    // A search for fours that was cut short may have missed a threat or a defence.
    if (budget_.exhausted()) return {};
    const Node node =
        expansion.settled ? *expansion.settled : search_children(expansion, longest, thresholds);
    store(node, longest, budget_.nodes() - nodes_before);
    return node;
}

VctSearch::Node VctSearch::search_children(const Expansion& expansion, int longest,
                                           ProofNumbers thresholds) {
    const bool attacking = position_.to_move() == attacker_;
    const int left = move_counts() ? one_shorter(longest) : longest;
    std::vector<Child> moves = children(expansion.moves, left);
    for (;;) {
        Child* best = nullptr;
        std::uint32_t phi = infinite;
        std::uint32_t second_phi = infinite;
        std::uint64_t sum = 0;
        std::uint32_t greatest = 0;
        for (Child& child : moves) {
            const ProofNumbers numbers = child.node.numbers;
            sum += numbers.phi;
            greatest = std::max(greatest, numbers.phi);
            second_phi = std::min(second_phi, std::max(phi, numbers.delta));
            if (numbers.delta < phi) best = &child;
            phi = std::min(phi, numbers.delta);
        }
        if (phi == 0 || best == nullptr)
            return (phi == 0) == attacking ? proved_by(moves, expansion)
                                           : lost(position_.to_move());
        const std::uint64_t others =
            (sum - greatest) * (attacking ? attacks_share : defences_share);
        const std::uint32_t delta = at_most(infinite - 1, greatest + others / 100);
        if (phi >= thresholds.phi || delta >= thresholds.delta || budget_.exhausted())
            return {{phi, delta}};

        const ProofNumbers next{
            at_most(infinite, std::uint64_t{thresholds.delta} - delta + best->node.numbers.phi),
            at_most(thresholds.phi, second_phi * overshoot / 100 + 1)};
        position_.play(best->cell);
        best->node = search(left, next);
        position_.undo();
    }
}

VctSearch::Expansion VctSearch::expand(int longest) {
    const Side us = position_.to_move();
    if (longest < 1) return {lost(us)};
    if (position_.has(us, Threat::five)) {
        return {us == attacker_ ? won(us, {position_.cells(us, Threat::five).first(), 1})
                                : lost(us)};
    }
    if (us == attacker_ && attack_ == Attack::fours) {
        const ForcedWin win = vcf_.find(longest, {});
        return {win ? won(us, win) : lost(us)};
    }
    if (position_.has(other(us), Threat::five)) return {{}, legal_blocks(position_), 1};
    if (attack_ == Attack::fours) return {lost(us)};

    const std::uint64_t hash = key(position_.hash()) ^ mix64(2 * longest + (thorough_ ? 1 : 0));
    if (const MovesEntry* known = tables_.moves.find(hash))
        return {{}, known->moves, known->threat_length};
    const Expansion expansion = us == attacker_ ? expand_attack(longest) : expand_defence(longest);
    if (!expansion.settled && !budget_.exhausted()) {
        tables_.moves.find_or_add(hash) = {hash, expansion.moves,
                                           static_cast<std::uint8_t>(expansion.threat_length)};
    }
    return expansion;
}

VctSearch::Expansion VctSearch::expand_attack(int longest) {
    if (const ForcedWin win = find_vcf(longest, win_effort)) return {won(attacker_, win)};
    // The shortest other win is a three, an open four and the five.
    if (longest < 3) return {lost(attacker_)};
    CellSet moves = thorough_ ? threat_zone(position_, budget_) : likely_threats(position_);
    if (!thorough_ && ply() < shallow_plies)
        moves |= threat_zone(position_, budget_, shallow_zone_nodes);
    return {{}, legal(position_, moves)};
}

VctSearch::Expansion VctSearch::expand_defence(int longest) {
    position_.pass();
    const ForcedWin threat = find_vcf(longest, threat_effort);
    const CellSet zone = threat ? defence_zone(position_, vcf_, threat.length) : CellSet();
    position_.pass();
    if (!threat) return {lost(other(attacker_))};
    return {{}, legal(position_, zone), threat.length};
}

std::vector<VctSearch::Child> VctSearch::children(const CellSet& moves, int longest) {
    std::array<Cell, max_points> cells;
    std::size_t count = 0;
    moves.for_each([&](Cell cell) {
        cells[count++] = cell;
        tables_.vct.prefetch(key(position_.hash_after(cell)));
    });
    if (count == 0) return {};
    std::array<int, max_points> logits;
    evaluator_.policy_logits(std::span(cells).first(count), logits);
    const int best_logit = *std::max_element(logits.data(), logits.data() + count);
    const Side us = position_.to_move();
    MoveFeatures move{.by_attacker = us == attacker_,
                      .value = static_cast<float>(evaluator_.score()) /
                               (us == attacker_ ? value_scale : -value_scale),
                      .ply = ply()};

    std::vector<Child> found(count);
    for (std::size_t i = 0; i < count; ++i) {
        move.policy_gap = static_cast<float>(best_logit - logits[i]) / policy_scale;
        move.shape = best_shape(position_, cells[i], us);
        const auto known = probe(position_.hash_after(cells[i]), other(us), longest);
        found[i] = {cells[i], known ? *known : Node{estimate(move)}};
    }
    return found;
}

/// The attacker takes the shortest win, and the defender allows the longest.
VctSearch::Node VctSearch::proved_by(const std::vector<Child>& children,
                                     const Expansion& expansion) const {
    const Side us = position_.to_move();
    ForcedWin win{no_cell, us == attacker_ ? any_length : expansion.threat_length};
    for (const Child& child : children) {
        if (!child.node.win) continue;
        const int length = child.node.win.length + (move_counts() ? 1 : 0);
        if (us == attacker_ ? length < win.length : length > win.length) win = {child.cell, length};
    }
    return won(us, win);
}

std::optional<VctSearch::Node> VctSearch::probe(std::uint64_t hash, Side to_move,
                                                int longest) const {
    const VctEntry* entry = tables_.vct.find(key(hash));
    if (entry == nullptr) return std::nullopt;
    if (entry->length > 0 && entry->length <= longest)
        return won(to_move, {entry->move, entry->length});
    const bool applies = entry->numbers.is_settled()
                             ? entry->longest >= longest && entry->thorough >= thorough_
                             : entry->longest == longest && entry->thorough == thorough_;
    return applies ? std::optional(Node{entry->numbers}) : std::nullopt;
}

void VctSearch::store(const Node& node, int longest, std::uint64_t work) {
    VctEntry& entry = tables_.vct.find_or_add(key(position_.hash()));
    if (node.win) {
        entry.move = static_cast<std::uint16_t>(node.win.move);
        entry.length = static_cast<std::uint8_t>(node.win.length);
    } else {
        entry.numbers = node.numbers;
        entry.longest = static_cast<std::uint8_t>(longest);
        entry.thorough = thorough_;
    }
    entry.work = std::max(entry.work, static_cast<std::uint8_t>(std::bit_width(work)));
}

std::uint64_t VctSearch::key(std::uint64_t hash) const {
    return hash ^ mix64(~std::uint64_t(2 * attacker_ + static_cast<int>(attack_)));
}

VctSearch::Node VctSearch::won(Side to_move, ForcedWin win) const {
    return {to_move == attacker_ ? mover_succeeds : mover_fails, win};
}

VctSearch::Node VctSearch::lost(Side to_move) const {
    return {to_move == attacker_ ? mover_fails : mover_succeeds};
}

/// Whether the next move adds to a win's length.
bool VctSearch::move_counts() const {
    return position_.to_move() == attacker_ && !position_.has(other(attacker_), Threat::five);
}

ForcedWin VctSearch::find_vcf(int longest, VcfSearch::Effort quick) {
    if (thorough_) return vcf_.find(longest, {});
    if (ply() == 0 && longest == any_length) return vcf_.find(longest, root_effort);
    return vcf_.find(longest, ply() < shallow_plies ? shallow_effort : quick);
}

}  // namespace gomoku::engine
