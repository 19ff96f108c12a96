#pragma once

#include "geography/directed/lemmas/priors.hpp"
#include "geography/directed/lemmas/tree.hpp"
#include "search/checkpoint/saved_cache.hpp"

#include <deque>

namespace whowins::geography::lemmas {

/// All lemmas about the positions of one `ArcSet`, in a tree for each vertex and verdict. Any
/// number of threads may call `find` and `add` at once.
class Store final : public checkpoint::SavedCache {
public:
  explicit Store(ArcSet arcs) : arcs_(std::move(arcs)) { add_missing_trees(); }

  /// The store that the engine has now, if any.
  static Store* of(search::Engine& engine) { return dynamic_cast<Store*>(engine.cache()); }
  /// Admits the position to the engine's store, and returns the store. If the engine has none, or
  /// one that cannot admit the position, it gets an empty store first.
  static Store& admitting(const Snapshot& position, search::Engine& engine);

  const ArcSet& arc_set() const { return arcs_; }
  /// A thread's priors, which are kept from one search to the next. A new thread starts with a copy
  /// of the first thread's.
  ArcPriors& priors(std::size_t thread);

  /// Returns a lemma that gives the position this verdict, if there is one.
  std::optional<Lemma> find(const LabelledPosition& position, Verdict verdict) const {
    return trees_[slot(position.token(), verdict)]->find(position.counts(), position.generation());
  }
  std::optional<Lemma> find(const LabelledPosition& position) const {
    const std::optional<Lemma> won = find(position, Verdict::Win);
    return won ? won : find(position, Verdict::Lose);
  }
  /// Returns the stored copy, which is valid until the next `forget_cheapest`.
  Lemma add(Vertex token, Lemma lemma);
  /// Returns the vertex's number in the arc set, and adds the vertex if it is new.
  Vertex add_vertex(Vertex name);

  std::size_t bytes() const override;
  std::size_t entries() const override;
  void write(std::size_t max_lemmas, std::uint32_t least_work,
             const search::LineSink& line) const override;
  /// The least power of two such that at most `count` lemmas took that much work or more.
  std::uint32_t work_threshold(std::size_t count) const;
  void for_each(const std::function<void(Vertex token, const Lemma&)>& visit) const;
  /// Frees replaced leaves for reuse. No thread may be searching.
  void recycle();
  /// Drops at least a third of the lemmas, those of least work first. No thread may be searching.
  void forget_cheapest();

private:
  static std::size_t slot(Vertex token, Verdict verdict) {
    return 2 * std::size_t{token} + (verdict == Verdict::Win ? 1 : 0);
  }
  void add_missing_trees();

  ArcSet arcs_;
  std::vector<std::unique_ptr<LemmaTree>> trees_;
  std::deque<ArcPriors> priors_{1};
};

} // namespace whowins::geography::lemmas
