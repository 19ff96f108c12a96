#include "geography/directed/lemmas/tree.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <mutex>

namespace whowins::geography::lemmas {

/// The header of a stored lemma, whose ranges follow it in memory.
struct LemmaTree::StoredLemma {
  std::uint32_t work;
  std::uint32_t number;
  std::uint16_t generation;
  std::uint16_t size : 15;
  bool won : 1;

  Lemma lemma() const {
    return {{won, generation, work, number}, {reinterpret_cast<const CountRange*>(this + 1), size}};
  }
};

struct LemmaTree::Node {
  bool is_leaf;
};

struct LemmaTree::Branch : Node {
  CountSplit split;
  std::array<NodePointer, 3> sides{};
};

struct LemmaTree::Leaf : Node {
  static constexpr std::size_t capacity = 64; ///< A mask has one bit for each lemma.
  static constexpr std::size_t max_splits = 32;

  std::uint8_t split_count = 0;
  std::uint8_t rebuild_at = 0;         ///< The size at which the leaf is rebuilt.
  std::atomic<std::uint32_t> size = 0; ///< Written last, so a reader sees only whole entries.
  std::array<CountSplit, max_splits> splits{};
  /// For each split, the lemmas that cannot hold below it, and those that cannot hold above it.
  std::array<std::array<std::atomic<std::uint64_t>, 2>, max_splits> ruled_out{};
  std::array<const StoredLemma*, capacity> entries{};

  void append(const StoredLemma* entry, const Sides& sides) {
    const std::uint32_t place = size.load(std::memory_order_relaxed);
    for (std::size_t index = 0; index < split_count; ++index)
      if (const CountSplit::Side side = sides.of(splits[index]); side != CountSplit::Both) {
        std::atomic<std::uint64_t>& mask = ruled_out[index][1 - side];
        mask.store(mask.load(std::memory_order_relaxed) | std::uint64_t{1} << place,
                   std::memory_order_relaxed);
      }
    entries[place] = entry;
    size.store(place + 1, std::memory_order_release);
  }
};

/// Builds a subtree from its lemmas.
class LemmaTree::Builder {
public:
  explicit Builder(LemmaTree& tree) : tree_(tree) {}

  /// The branches above the subtree, and the side of each on which it lies.
  std::vector<std::pair<CountSplit, CountSplit::Side>> path;

  Node* build(std::span<const StoredLemma*> entries) {
    if (entries.empty())
      return nullptr;
    // `add` rebuilds at most one leaf and one more lemma, and must not be interrupted: it has
    // already listed the old leaf for reuse, while the tree still points to it.
    if (entries.size() > 2 * Leaf::capacity)
      LimitScope::check_deadline();
    const std::optional<CountSplit> split =
        entries.size() > Leaf::capacity ? best_split(entries) : std::nullopt;
    // If no split separates the sample, its lemmas are as good as equal, so one leaf is kept and
    // the rest are dropped.
    return split ? branch(*split, entries)
                 : leaf(entries.first(std::min(entries.size(), Leaf::capacity)));
  }

private:
  static std::vector<Partition> partitions_of_sample(std::span<const StoredLemma*> entries) {
    const std::size_t count = std::min(entries.size(), Leaf::capacity);
    std::array<Lemma, Leaf::capacity> sample;
    for (std::size_t index = 0; index < count; ++index)
      sample[index] = entries[index * entries.size() / count]->lemma();
    return partitions_of(std::span(sample).first(count));
  }

  static std::optional<CountSplit> best_split(std::span<const StoredLemma*> entries) {
    const auto gain = [](const Partition& partition) { return partition.gain(Leaf::capacity, 0); };
    const std::vector<Partition> all = partitions_of_sample(entries);
    const auto best = std::ranges::max_element(all, {}, gain);
    return best != all.end() && gain(*best) > 0 ? std::optional(best->split) : std::nullopt;
  }

  Node* branch(CountSplit split, std::span<const StoredLemma*> entries) {
    auto* const branch =
        new (tree_.region_.allocate(sizeof(Branch), sizeof(Branch))) Branch{{false}, split};
    std::array<std::vector<const StoredLemma*>, 3> parts;
    for (const StoredLemma* entry : entries)
      parts[split.side_of(entry->lemma())].push_back(entry);
    for (const CountSplit::Side side : {CountSplit::Below, CountSplit::Above, CountSplit::Both}) {
      path.emplace_back(split, side);
      branch->sides[side] = build(parts[side]);
      path.pop_back();
    }
    return branch;
  }

  /// Whether the branches above already imply on which side of the split a position lies.
  bool is_implied(CountSplit split) const {
    return std::ranges::any_of(path, [split](const auto& step) {
      const auto [own, side] = step;
      return own.arc == split.arc &&
             ((side == CountSplit::Below && own.threshold <= split.threshold) ||
              (side == CountSplit::Above && own.threshold >= split.threshold));
    });
  }

  Node* leaf(std::span<const StoredLemma*> entries) {
    if (tree_.spare_.empty())
      tree_.spare_.push_back(static_cast<Leaf*>(tree_.region_.allocate(sizeof(Leaf), 64)));
    auto* const leaf = new (tree_.spare_.back()) Leaf{{true}};
    tree_.spare_.pop_back();
    const std::vector<Partition> all = partitions_of_sample(entries);
    // Allowing for outliers gives some credit to a split that has all the lemmas on one side, which
    // rules out the whole leaf whenever a position falls on the other.
    constexpr float outliers = 0.1F;
    std::vector<std::pair<float, std::size_t>> ranking;
    ranking.reserve(all.size());
    for (const Partition& partition : all)
      ranking.emplace_back(-partition.gain(entries.size(), outliers), ranking.size());
    std::ranges::sort(ranking);
    for (const auto& [gain, index] : ranking) {
      if (leaf->split_count == Leaf::max_splits)
        break;
      if (is_implied(all[index].split))
        continue;
      leaf->ruled_out[leaf->split_count][CountSplit::Below].store(all[index].above,
                                                                  std::memory_order_relaxed);
      leaf->ruled_out[leaf->split_count][CountSplit::Above].store(all[index].below,
                                                                  std::memory_order_relaxed);
      leaf->splits[leaf->split_count++] = all[index].split;
    }
    // The splits are chosen again each time that the leaf has grown about fourfold, so rebuilding
    // costs a constant amount for each lemma.
    leaf->rebuild_at = static_cast<std::uint8_t>(std::min(Leaf::capacity, 4 * entries.size() + 4));
    std::ranges::copy(entries, leaf->entries.begin());
    leaf->size.store(static_cast<std::uint32_t>(entries.size()), std::memory_order_relaxed);
    return leaf;
  }

  LemmaTree& tree_;
};

/// Finds the lemmas that the tree cannot rule out, and compares the first few that hold.
class LemmaTree::Lookup {
public:
  /// The work lists. Each thread reuses its own, so that a lookup allocates nothing.
  struct Lists {
    std::vector<const Node*> nodes;
    std::vector<const Leaf*> leaves;
    std::vector<const StoredLemma* const*> candidates;
  };

  Lookup(Counts counts, std::uint16_t generation, Lists& lists)
      : counts_(counts), generation_(generation), lists_(lists) {}

  // The walk is breadth first, so that the prefetches of many nodes overlap.
  std::optional<Lemma> run(const Node* root) {
    auto& nodes = lists_.nodes;
    nodes.assign(1, root);
    lists_.leaves.clear();
    lists_.candidates.clear();
    const auto follow = [&nodes](const NodePointer& link) {
      if (const Node* const child = link.load(std::memory_order_acquire)) {
        __builtin_prefetch(child);
        nodes.push_back(child);
      }
    };
    for (std::size_t next = 0; next < nodes.size();) {
      if (const Node* const node = nodes[next++]; node->is_leaf) {
        lists_.leaves.push_back(static_cast<const Leaf*>(node));
        // Most scans end within these cache lines.
        for (std::size_t line = 1; line <= 4; ++line)
          __builtin_prefetch(reinterpret_cast<const char*>(node) + 64 * line);
      } else {
        const auto& branch = static_cast<const Branch&>(*node);
        follow(branch.sides[branch.split.side_of(counts_)]);
        follow(branch.sides[CountSplit::Both]);
      }
    }
    for (const Leaf* leaf : lists_.leaves)
      scan(*leaf);
    for (const StoredLemma* const* entry : lists_.candidates)
      __builtin_prefetch(*entry);
    for (auto entry = lists_.candidates.rbegin();
         entry != lists_.candidates.rend() && matches_wanted_ > 0; ++entry)
      consider(***entry);
    return best_ == nullptr ? std::nullopt : std::optional(best_->lemma());
  }

private:
  void scan(const Leaf& leaf) {
    std::uint64_t left = ~std::uint64_t{0} >> (64 - leaf.size.load(std::memory_order_acquire));
    constexpr std::size_t batch = 8; // Testing after every split would mispredict often.
    // A batch may pass `split_count`, since an unused split rules nothing out.
    for (std::size_t first = 0; first < leaf.split_count && left != 0; first += batch)
      for (std::size_t index = first; index < first + batch; ++index)
        left &= ~leaf.ruled_out[index][leaf.splits[index].side_of(counts_)].load(
            std::memory_order_relaxed);
    for (; left != 0; left &= left - 1)
      __builtin_prefetch(static_cast<const void*>(
          lists_.candidates.emplace_back(&leaf.entries[std::countr_zero(left)])));
  }

  void consider(const StoredLemma& entry) {
    const Lemma lemma = entry.lemma();
    if (!lemma.holds_at(counts_) || entry.generation < generation_)
      return;
    --matches_wanted_;
    if (const float tightness = lemma.tightness(counts_); tightness < least_tightness_) {
      least_tightness_ = tightness;
      best_ = &entry;
    }
  }

  Counts counts_;
  std::uint16_t generation_;
  /// Any lemma that holds gives the verdict. Comparing a few finds one that covers more positions,
  /// at a bounded cost.
  int matches_wanted_ = 4;
  Lists& lists_;
  const StoredLemma* best_ = nullptr;
  float least_tightness_ = std::numeric_limits<float>::infinity();
};

std::optional<Lemma> LemmaTree::find(Counts counts, std::uint16_t generation) const {
  const Node* const root = root_.load(std::memory_order_acquire);
  thread_local Lookup::Lists lists;
  return root == nullptr ? std::nullopt : Lookup(counts, generation, lists).run(root);
}

const LemmaTree::StoredLemma* LemmaTree::copy(const Lemma& lemma) {
  const auto [won, generation, work, number] = lemma.facts;
  auto* const entry =
      new (region_.allocate(sizeof(StoredLemma) + lemma.ranges.size_bytes(), alignof(StoredLemma)))
          StoredLemma{work, number, generation,
                      static_cast<std::uint16_t>(lemma.ranges.size() & 0x7FFFU), won};
  std::ranges::uninitialized_copy(lemma.ranges,
                                  std::span(reinterpret_cast<CountRange*>(entry + 1), entry->size));
  ++sizes_[std::bit_width(work)];
  return entry;
}

Lemma LemmaTree::add(const Lemma& lemma) {
  const std::scoped_lock lock(writer_);
  const StoredLemma* const entry = copy(lemma);
  const Sides sides(lemma);
  Builder builder(*this);
  NodePointer* link = &root_;
  Node* node = nullptr;
  while ((node = link->load(std::memory_order_relaxed)) != nullptr && !node->is_leaf) {
    auto& branch = static_cast<Branch&>(*node);
    link = &branch.sides[builder.path.emplace_back(branch.split, sides.of(branch.split)).second];
  }

  // A leaf is rebuilt with better splits as it grows, and becomes a branch when it overflows.
  auto* const leaf = static_cast<Leaf*>(node);
  const std::uint32_t size = leaf == nullptr ? 0 : leaf->size.load(std::memory_order_relaxed);
  if (leaf != nullptr && size < leaf->rebuild_at) {
    leaf->append(entry, sides);
    return entry->lemma();
  }
  std::array<const StoredLemma*, Leaf::capacity + 1> entries{};
  entries[size] = entry;
  if (leaf != nullptr) {
    std::copy_n(leaf->entries.begin(), size, entries.begin());
    replaced_.push_back(leaf);
  }
  link->store(builder.build(std::span(entries).first(size + 1)), std::memory_order_release);
  return entry->lemma();
}

void LemmaTree::recycle() {
  spare_.insert(spare_.end(), replaced_.begin(), replaced_.end());
  replaced_.clear();
}

void LemmaTree::for_each(const std::function<void(const Lemma&)>& visit) const {
  for (std::vector<const Node*> pending{root_}; !pending.empty();) {
    const Node* const node = pending.back();
    pending.pop_back();
    if (node != nullptr && node->is_leaf) {
      const auto& leaf = static_cast<const Leaf&>(*node);
      for (const StoredLemma* entry : std::span(leaf.entries).first(leaf.size))
        visit(entry->lemma());
    } else if (const auto* const branch = static_cast<const Branch*>(node)) {
      pending.insert(pending.end(), branch->sides.begin(), branch->sides.end());
    }
  }
}

std::unique_ptr<LemmaTree> LemmaTree::costliest(std::uint32_t least_work) const {
  auto kept = std::make_unique<LemmaTree>();
  std::vector<const StoredLemma*> entries;
  for_each([&](const Lemma& lemma) {
    poll_deadline();
    if (lemma.facts.work >= least_work)
      entries.push_back(kept->copy(lemma));
  });
  kept->root_ = Builder(*kept).build(entries);
  return kept;
}

} // namespace whowins::geography::lemmas
