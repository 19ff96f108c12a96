#include "geography/directed/lemmas/store.hpp"

#include <numeric>

namespace whowins::geography::lemmas {

Store& Store::admitting(const Snapshot& position, search::Engine& engine) {
  if (of(engine) == nullptr || !of(engine)->arcs_.can_admit(position))
    engine.set_cache(std::make_unique<Store>(ArcSet(position.aliases)));
  Store& store = *of(engine);
  store.arcs_.admit(position);
  store.add_missing_trees();
  return store;
}

Vertex Store::add_vertex(Vertex name) {
  const Vertex vertex = arcs_.add_vertex(name);
  add_missing_trees();
  return vertex;
}

void Store::add_missing_trees() {
  while (trees_.size() < 2 * arcs_.vertices().size())
    trees_.push_back(std::make_unique<LemmaTree>());
}

ArcPriors& Store::priors(std::size_t thread) {
  while (priors_.size() <= thread)
    priors_.push_back(priors_.front());
  priors_[thread].resize(arcs_.arcs().size());
  return priors_[thread];
}

Lemma Store::add(Vertex token, Lemma lemma) {
  lemma.facts.generation = std::min(lemma.facts.generation, arcs_.generation());
  return trees_[slot(token, lemma.verdict())]->add(lemma);
}

std::size_t Store::bytes() const {
  std::size_t sum = 0;
  for (const auto& tree : trees_)
    sum += tree->bytes();
  return sum;
}

void Store::for_each(const std::function<void(Vertex, const Lemma&)>& visit) const {
  for (Vertex token = 0; token < arcs_.vertices().size(); ++token)
    for (const Verdict verdict : {Verdict::Lose, Verdict::Win})
      trees_[slot(token, verdict)]->for_each([&](const Lemma& lemma) { visit(token, lemma); });
}

std::uint32_t Store::work_threshold(std::size_t count) const {
  const auto count_of = [this](unsigned width) {
    std::size_t sum = 0;
    for (const auto& tree : trees_)
      sum += tree->sizes()[width];
    return sum;
  };
  unsigned width = 32;
  for (std::size_t kept = count_of(width); width > 1 && kept + count_of(width - 1) <= count;)
    kept += count_of(--width);
  return 1U << (width - 1);
}

void Store::recycle() {
  for (const auto& tree : trees_)
    tree->recycle();
}

std::size_t Store::entries() const {
  std::size_t size = 0;
  for (const auto& tree : trees_)
    size = std::accumulate(tree->sizes().begin(), tree->sizes().end(), size);
  return size;
}

void Store::forget_cheapest() {
  const std::uint32_t least_work = work_threshold(entries() * 2 / 3);
  for (auto& tree : trees_)
    tree = tree->costliest(least_work);
}

} // namespace whowins::geography::lemmas
