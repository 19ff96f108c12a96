// A decision tree over the counts of arcs, which finds a stored lemma that holds at a position.
// "Lemmas" in docs/internals/search.md describes it.
#pragma once

#include "base/platform/limit_scope.hpp"
#include "base/platform/spin_lock.hpp"
#include "geography/directed/lemmas/region.hpp"
#include "geography/directed/lemmas/split.hpp"

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace whowins::geography::lemmas {

/// The lemmas of one vertex and one verdict.
///
/// A branch sorts lemmas into three subtrees: below its split, above it, and spanning it. A lookup
/// visits two of them. A leaf has up to 64 lemmas, and splits of its own that rule out most of them
/// with bit masks. The tree only proposes candidates: a lemma never changes once it is stored, and
/// is tested in full before it is returned.
///
/// Any number of threads may call `find` and `add` at once, and `find` takes no lock. Apart from
/// `bytes`, the other functions require that no thread is searching.
class LemmaTree {
public:
  /// Returns a lemma that holds at the counts and is of at least this generation. Of the first few
  /// that it finds, it takes the least tight.
  std::optional<Lemma> find(Counts counts, std::uint16_t generation) const;
  /// Returns the stored copy, which lives as long as the tree.
  Lemma add(const Lemma& lemma);

  /// A histogram of the lemmas by the bit width of their work.
  const std::array<std::size_t, 33>& sizes() const { return sizes_; }
  std::size_t bytes() const { return region_.bytes(); }
  void for_each(const std::function<void(const Lemma&)>& visit) const;
  /// Frees replaced leaves for reuse. `add` defers that, since a reader may still be in one.
  void recycle();
  /// Returns a new tree with only the lemmas that took at least this much work.
  std::unique_ptr<LemmaTree> costliest(std::uint32_t least_work) const;

private:
  struct StoredLemma;
  struct Node;
  struct Branch;
  struct Leaf;
  class Builder;
  class Lookup;
  using NodePointer = std::atomic<Node*>;

  const StoredLemma* copy(const Lemma& lemma);

  NodePointer root_ = nullptr;
  alignas(64) SpinLock writer_;
  std::array<std::size_t, 33> sizes_{};
  Region region_;
  std::vector<Leaf*> replaced_;
  std::vector<Leaf*> spare_;
};

} // namespace whowins::geography::lemmas
