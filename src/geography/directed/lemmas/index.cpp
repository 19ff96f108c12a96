#include "geography/directed/lemmas/index.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <mutex>

namespace whowins::geography::lemmas {

/// A stored lemma. Its bounds follow it in memory.
struct Index::Row {
  std::uint32_t work;
  std::uint32_t number;
  std::uint16_t generation;
  std::uint16_t size : 15;
  bool won : 1;

  Lemma lemma() const {
    return {{won, generation, work, number}, {reinterpret_cast<const Bound*>(this + 1), size}};
  }
};

struct Index::Node {
  bool is_leaf;
};

struct Index::Branch : Node {
  Cut cut;
  std::array<Link, 3> sides{};
};

struct Index::Leaf : Node {
  static constexpr std::size_t capacity = 64;
  static constexpr std::size_t most_cuts = 32;

  std::uint8_t cut_count = 0;
  std::uint8_t due = 0;                ///< The size at which it is built anew.
  std::atomic<std::uint32_t> size = 0; ///< Raised last, so a reader sees whole entries.
  std::array<Cut, most_cuts> cuts{};
  /// For each cut, the lemmas that cannot hold below it, and those that cannot hold above it.
  std::array<std::array<std::atomic<std::uint64_t>, 2>, most_cuts> ruled_out{};
  std::array<const Row*, capacity> rows{};

  void append(const Row* row, const Sides& sides) {
    const std::uint32_t place = size.load(std::memory_order_relaxed);
    for (std::size_t index = 0; index < cut_count; ++index)
      if (const Cut::Side side = sides.of(cuts[index]); side != Cut::Both) {
        std::atomic<std::uint64_t>& mask = ruled_out[index][1 - side];
        mask.store(mask.load(std::memory_order_relaxed) | std::uint64_t{1} << place,
                   std::memory_order_relaxed);
      }
    rows[place] = row;
    size.store(place + 1, std::memory_order_release);
  }
};

/// Builds a subtree from its lemmas.
class Index::Builder {
public:
  explicit Builder(Index& index) : index_(index) {}

  /// The branches above the subtree, and the side of each on which it lies.
  std::vector<std::pair<Cut, Cut::Side>> path;

  Node* build(std::span<const Row*> rows) {
    if (rows.empty())
      return nullptr;
    if (rows.size() > 2 * Leaf::capacity) // Else a leaf is being split, which must be finished.
      LimitScope::check_deadline();
    const std::optional<Cut> cut = rows.size() > Leaf::capacity ? best_cut(rows) : std::nullopt;
    // Lemmas that no cut parts are all the same.
    return cut ? branch(*cut, rows) : leaf(rows.first(std::min(rows.size(), Leaf::capacity)));
  }

private:
  static std::vector<Partition> partitions_of_sample(std::span<const Row*> rows) {
    const std::size_t count = std::min(rows.size(), Leaf::capacity);
    std::array<Lemma, Leaf::capacity> sample;
    for (std::size_t index = 0; index < count; ++index)
      sample[index] = rows[index * rows.size() / count]->lemma();
    return partitions_of(std::span(sample).first(count));
  }

  static std::optional<Cut> best_cut(std::span<const Row*> rows) {
    const auto worth = [](const Partition& partition) {
      return partition.worth(Leaf::capacity, 0);
    };
    const std::vector<Partition> all = partitions_of_sample(rows);
    const auto best = std::ranges::max_element(all, {}, worth);
    return best != all.end() && worth(*best) > 0 ? std::optional(best->cut) : std::nullopt;
  }

  Node* branch(Cut cut, std::span<const Row*> rows) {
    auto* const branch =
        new (index_.region_.take(sizeof(Branch), sizeof(Branch))) Branch{{false}, cut};
    std::array<std::vector<const Row*>, 3> parts;
    for (const Row* row : rows)
      parts[cut.side_of(row->lemma())].push_back(row);
    for (const Cut::Side side : {Cut::Below, Cut::Above, Cut::Both}) {
      path.emplace_back(cut, side);
      branch->sides[side] = build(parts[side]);
      path.pop_back();
    }
    return branch;
  }

  /// Whether all positions that come down the path are on one side of the cut.
  bool is_settled(Cut cut) const {
    return std::ranges::any_of(path, [cut](const auto& step) {
      const auto [own, side] = step;
      return own.arc == cut.arc && ((side == Cut::Below && own.threshold <= cut.threshold) ||
                                    (side == Cut::Above && own.threshold >= cut.threshold));
    });
  }

  Node* leaf(std::span<const Row*> rows) {
    if (index_.spare_.empty())
      index_.spare_.push_back(static_cast<Leaf*>(index_.region_.take(sizeof(Leaf), 64)));
    auto* const leaf = new (index_.spare_.back()) Leaf{{true}};
    index_.spare_.pop_back();
    const std::vector<Partition> all = partitions_of_sample(rows);
    std::vector<std::pair<float, std::size_t>> ranking;
    ranking.reserve(all.size());
    for (const Partition& partition : all)
      ranking.emplace_back(-partition.worth(rows.size(), 0.1F), ranking.size());
    std::ranges::sort(ranking);
    for (const auto& [worth, index] : ranking) {
      if (leaf->cut_count == Leaf::most_cuts)
        break;
      if (is_settled(all[index].cut))
        continue;
      leaf->ruled_out[leaf->cut_count][Cut::Below].store(all[index].above,
                                                         std::memory_order_relaxed);
      leaf->ruled_out[leaf->cut_count][Cut::Above].store(all[index].below,
                                                         std::memory_order_relaxed);
      leaf->cuts[leaf->cut_count++] = all[index].cut;
    }
    leaf->due = static_cast<std::uint8_t>(std::min(Leaf::capacity, 4 * rows.size() + 4));
    std::ranges::copy(rows, leaf->rows.begin());
    leaf->size.store(static_cast<std::uint32_t>(rows.size()), std::memory_order_relaxed);
    return leaf;
  }

  Index& index_;
};

/// Finds the lemmas that the tree cannot rule out, and compares the first few that hold.
class Index::Query {
public:
  /// A query's work lists. Each thread reuses its own, so that a query allocates nothing.
  struct Lists {
    std::vector<const Node*> nodes;
    std::vector<const Leaf*> leaves;
    std::vector<const Row* const*> candidates;
  };

  Query(Counts counts, std::uint16_t generation, Lists& lists)
      : counts_(counts), generation_(generation), lists_(lists) {}

  // Breadth first, so that many nodes are on their way from memory at once.
  std::optional<Lemma> run(const Node* root) {
    auto& nodes = lists_.nodes;
    nodes.assign(1, root);
    lists_.leaves.clear();
    lists_.candidates.clear();
    const auto follow = [&nodes](const Link& link) {
      if (const Node* const child = link.load(std::memory_order_acquire)) {
        __builtin_prefetch(child);
        nodes.push_back(child);
      }
    };
    for (std::size_t next = 0; next < nodes.size();) {
      if (const Node* const node = nodes[next++]; node->is_leaf) {
        lists_.leaves.push_back(static_cast<const Leaf*>(node));
        for (std::size_t line = 1; line <= 4; ++line) // Most scans end within these.
          __builtin_prefetch(reinterpret_cast<const char*>(node) + 64 * line);
      } else {
        const auto& branch = static_cast<const Branch&>(*node);
        follow(branch.sides[branch.cut.side_of(counts_)]);
        follow(branch.sides[Cut::Both]);
      }
    }
    for (const Leaf* leaf : lists_.leaves)
      scan(*leaf);
    for (const Row* const* row : lists_.candidates)
      __builtin_prefetch(*row);
    for (auto row = lists_.candidates.rbegin(); row != lists_.candidates.rend() && wanted_ > 0;
         ++row)
      consider(***row);
    return best_ == nullptr ? std::nullopt : std::optional(best_->lemma());
  }

private:
  void scan(const Leaf& leaf) {
    std::uint64_t left = ~std::uint64_t{0} >> (64 - leaf.size.load(std::memory_order_acquire));
    constexpr std::size_t batch = 8; // A test after each cut would be hard to predict.
    for (std::size_t first = 0; first < leaf.cut_count && left != 0; first += batch)
      for (std::size_t index = first; index < first + batch; ++index)
        left &= ~leaf.ruled_out[index][leaf.cuts[index].side_of(counts_)].load(
            std::memory_order_relaxed);
    for (; left != 0; left &= left - 1)
      __builtin_prefetch(static_cast<const void*>(
          lists_.candidates.emplace_back(&leaf.rows[std::countr_zero(left)])));
  }

  void consider(const Row& row) {
    const Lemma lemma = row.lemma();
    if (!lemma.holds_at(counts_) || row.generation < generation_)
      return;
    --wanted_;
    if (const float tightness = lemma.tightness(counts_); tightness < least_tightness_) {
      least_tightness_ = tightness;
      best_ = &row;
    }
  }

  Counts counts_;
  std::uint16_t generation_;
  int wanted_ = 4;
  Lists& lists_;
  const Row* best_ = nullptr;
  float least_tightness_ = std::numeric_limits<float>::infinity();
};

std::optional<Lemma> Index::find(Counts counts, std::uint16_t generation) const {
  const Node* const root = root_.load(std::memory_order_acquire);
  thread_local Query::Lists lists;
  return root == nullptr ? std::nullopt : Query(counts, generation, lists).run(root);
}

const Index::Row* Index::copy(const Lemma& lemma) {
  const auto [won, generation, work, number] = lemma.facts;
  auto* const row = new (region_.take(sizeof(Row) + lemma.bounds.size_bytes(), alignof(Row)))
      Row{work, number, generation, static_cast<std::uint16_t>(lemma.bounds.size() & 0x7FFFU), won};
  std::ranges::uninitialized_copy(lemma.bounds,
                                  std::span(reinterpret_cast<Bound*>(row + 1), row->size));
  ++sizes_[std::bit_width(work)];
  return row;
}

Lemma Index::add(const Lemma& lemma) {
  const std::scoped_lock lock(writer_);
  const Row* const row = copy(lemma);
  const Sides sides(lemma);
  Builder builder(*this);
  Link* link = &root_;
  Node* node = nullptr;
  while ((node = link->load(std::memory_order_relaxed)) != nullptr && !node->is_leaf) {
    auto& branch = static_cast<Branch&>(*node);
    link = &branch.sides[builder.path.emplace_back(branch.cut, sides.of(branch.cut)).second];
  }

  // A leaf chooses its cuts anew as it fills, and splits when it is full.
  auto* const leaf = static_cast<Leaf*>(node);
  const std::uint32_t size = leaf == nullptr ? 0 : leaf->size.load(std::memory_order_relaxed);
  if (leaf != nullptr && size < leaf->due) {
    leaf->append(row, sides);
    return row->lemma();
  }
  std::array<const Row*, Leaf::capacity + 1> rows{row};
  if (leaf != nullptr) {
    *std::copy_n(leaf->rows.begin(), size, rows.begin()) = row;
    replaced_.push_back(leaf);
  }
  link->store(builder.build(std::span(rows).first(size + 1)), std::memory_order_release);
  return row->lemma();
}

void Index::recycle() {
  spare_.insert(spare_.end(), replaced_.begin(), replaced_.end());
  replaced_.clear();
}

void Index::for_each(const std::function<void(const Lemma&)>& visit) const {
  for (std::vector<const Node*> pending{root_}; !pending.empty();) {
    const Node* const node = pending.back();
    pending.pop_back();
    if (node != nullptr && node->is_leaf) {
      const auto& leaf = static_cast<const Leaf&>(*node);
      for (const Row* row : std::span(leaf.rows).first(leaf.size))
        visit(row->lemma());
    } else if (const auto* const branch = static_cast<const Branch*>(node)) {
      pending.insert(pending.end(), branch->sides.begin(), branch->sides.end());
    }
  }
}

std::unique_ptr<Index> Index::costliest(std::uint32_t least_work) const {
  auto kept = std::make_unique<Index>();
  std::vector<const Row*> rows;
  for_each([&](const Lemma& lemma) {
    poll_deadline();
    if (lemma.facts.work >= least_work)
      rows.push_back(kept->copy(lemma));
  });
  kept->root_ = Builder(*kept).build(rows);
  return kept;
}

} // namespace whowins::geography::lemmas
