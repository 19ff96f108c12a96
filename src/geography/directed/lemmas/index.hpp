#pragma once

#include "base/platform/limit_scope.hpp"
#include "base/platform/spin_lock.hpp"
#include "geography/directed/lemmas/cut.hpp"
#include "geography/directed/lemmas/region.hpp"

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace whowins::geography::lemmas {

/// The lemmas of one vertex, in a tree that finds those that hold at a position.
///
/// A branch sorts lemmas by a cut into three subtrees, of which a position needs two. A leaf has up
/// to 64 lemmas, and cuts of its own that rule most of them out at once. The tree only proposes: a
/// lemma never changes once it is stored, and is tested in full before it is returned.
///
/// Any threads may `find` and `add` at once, and readers take no lock. The rest needs them at rest.
class Index {
public:
  /// A general lemma that holds, and is of at least this generation.
  std::optional<Lemma> find(Counts counts, std::uint16_t generation) const;
  /// Returns the stored copy, which lives as long as the index.
  Lemma add(const Lemma& lemma);

  /// The number of lemmas, by the bit width of their work.
  const std::array<std::size_t, 33>& sizes() const { return sizes_; }
  std::size_t bytes() const { return region_.bytes(); }
  void for_each(const std::function<void(const Lemma&)>& visit) const;
  /// Lets new leaves take the place of those that were replaced, which readers may have been in.
  void recycle();
  /// A new index of the lemmas of at least this work.
  std::unique_ptr<Index> costliest(std::uint32_t least_work) const;

private:
  struct Row;
  struct Node;
  struct Branch;
  struct Leaf;
  class Builder;
  class Query;
  using Link = std::atomic<Node*>;

  const Row* copy(const Lemma& lemma);

  Link root_ = nullptr;
  alignas(64) SpinLock writer_;
  std::array<std::size_t, 33> sizes_{};
  Region region_;
  std::vector<Leaf*> replaced_;
  std::vector<Leaf*> spare_;
};

} // namespace whowins::geography::lemmas
