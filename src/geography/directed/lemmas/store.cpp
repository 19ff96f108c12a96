#include "geography/directed/lemmas/store.hpp"

#include <numeric>

namespace whowins::geography::lemmas {

Store& Store::admitting(const Snapshot& position, search::Engine& engine) {
  if (of(engine) == nullptr || !of(engine)->arcs_.can_admit(position))
    engine.set_cache(std::make_unique<Store>(ArcSet(position.aliases)));
  Store& store = *of(engine);
  store.arcs_.admit(position);
  store.cover_arcs();
  return store;
}

Vertex Store::add_vertex(Vertex name) {
  const Vertex vertex = arcs_.add_vertex(name);
  cover_arcs();
  return vertex;
}

void Store::cover_arcs() {
  while (indexes_.size() < 2 * arcs_.vertices().size())
    indexes_.push_back(std::make_unique<Index>());
}

Guide& Store::guide(std::size_t thread) {
  while (guides_.size() <= thread)
    guides_.push_back(guides_.front());
  guides_[thread].cover(arcs_.arcs().size());
  return guides_[thread];
}

Lemma Store::add(Vertex token, Lemma lemma) {
  lemma.facts.generation = std::min(lemma.facts.generation, arcs_.generation());
  return indexes_[slot(token, lemma.verdict())]->add(lemma);
}

std::size_t Store::bytes() const {
  std::size_t sum = 0;
  for (const auto& index : indexes_)
    sum += index->bytes();
  return sum;
}

void Store::for_each(const std::function<void(Vertex, const Lemma&)>& visit) const {
  for (Vertex token = 0; token < arcs_.vertices().size(); ++token)
    for (const Verdict verdict : {Verdict::Lose, Verdict::Win})
      indexes_[slot(token, verdict)]->for_each([&](const Lemma& lemma) { visit(token, lemma); });
}

std::uint32_t Store::least_work_among(std::size_t count) const {
  const auto count_of = [this](unsigned width) {
    std::size_t sum = 0;
    for (const auto& index : indexes_)
      sum += index->sizes()[width];
    return sum;
  };
  unsigned width = 32;
  for (std::size_t kept = count_of(width); width > 1 && kept + count_of(width - 1) <= count;)
    kept += count_of(--width);
  return 1U << (width - 1);
}

void Store::recycle() {
  for (const auto& index : indexes_)
    index->recycle();
}

std::size_t Store::entries() const {
  std::size_t size = 0;
  for (const auto& index : indexes_)
    size = std::accumulate(index->sizes().begin(), index->sizes().end(), size);
  return size;
}

void Store::forget_cheapest() {
  const std::uint32_t least_work = least_work_among(entries() * 2 / 3);
  for (auto& index : indexes_)
    index = index->costliest(least_work);
}

} // namespace whowins::geography::lemmas
