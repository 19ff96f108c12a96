#pragma once

#include "geography/directed/lemmas/guide.hpp"
#include "geography/directed/lemmas/index.hpp"
#include "search/checkpoint/saved_cache.hpp"

#include <deque>

namespace whowins::geography::lemmas {

/// Lemmas about the positions of one `ArcSet`, by the vertex of their token. Any threads may `find`
/// and `add` at once.
class Store final : public checkpoint::SavedCache {
public:
  explicit Store(ArcSet arcs) : arcs_(std::move(arcs)) { cover_arcs(); }

  /// The store that the engine has now, if any.
  static Store* of(search::Engine& engine) { return dynamic_cast<Store*>(engine.cache()); }
  /// The engine's store, with the position admitted. One that cannot admit it is replaced.
  static Store& admitting(const Snapshot& position, search::Engine& engine);

  const ArcSet& arc_set() const { return arcs_; }
  /// What a thread has learnt outlasts its search. A new thread starts from what the first knows.
  Guide& guide(std::size_t thread);

  /// A lemma that gives the position this verdict.
  std::optional<Lemma> find(const Position& position, Verdict verdict) const {
    return indexes_[slot(position.token(), verdict)]->find(position.counts(),
                                                           position.generation());
  }
  std::optional<Lemma> find(const Position& position) const {
    const std::optional<Lemma> won = find(position, Verdict::Win);
    return won ? won : find(position, Verdict::Lose);
  }
  /// Returns the stored copy, which is valid until the store next forgets.
  Lemma add(Vertex token, Lemma lemma);
  /// Returns its number in the arc set.
  Vertex add_vertex(Vertex name);

  std::size_t bytes() const override;
  std::size_t entries() const override;
  void write(std::size_t most, std::uint32_t least_work,
             const search::LineSink& line) const override;
  /// The least work such that at most `count` lemmas took that much; a power of two.
  std::uint32_t least_work_among(std::size_t count) const;
  void for_each(const std::function<void(Vertex token, const Lemma&)>& visit) const;
  /// These two need the threads at rest.
  void recycle();
  /// Forgets at least a third.
  void forget_cheapest();

private:
  static std::size_t slot(Vertex token, Verdict verdict) {
    return 2 * std::size_t{token} + (verdict == Verdict::Win ? 1 : 0);
  }
  void cover_arcs();

  ArcSet arcs_;
  std::vector<std::unique_ptr<Index>> indexes_;
  std::deque<Guide> guides_{1};
};

} // namespace whowins::geography::lemmas
