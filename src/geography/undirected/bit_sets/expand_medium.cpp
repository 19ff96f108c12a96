#include "geography/undirected/bit_sets/expand_medium.hpp"

#include "geography/undirected/bit_sets/kernel.hpp"
#include "geography/undirected/bit_sets/relabel.hpp"
#include "geography/undirected/bit_sets/vector_width.hpp"

namespace whowins::geography {
namespace {

std::size_t edge_count(const MediumGraph& position) {
  std::size_t ends = 0;
  for (const Vertex vertex : position.present)
    ends += position.degree(vertex);
  return ends / 2;
}

bool is_dense_with(const MediumGraph& position, std::size_t edges) {
  return edges > std::size_t{3} * position.present.size();
}

Key key_of(const MediumGraph& position, std::size_t edges) {
  if (is_dense_with(position, edges))
    return Relabelling(position).key();
  // The hash covers `neighbours` and `looped`, which must have no padding between them.
  static_assert(offsetof(MediumGraph, present) == 65 * sizeof(std::uint64_t));
  return hash(std::as_bytes(std::span(&position, 1)).first(offsetof(MediumGraph, present)),
              position.token);
}

/// Returns the position's initial proof numbers. It plays out any forced moves in `position`, and
/// evaluates the first real choice.
ProofNumbers evaluate(MediumGraph& position, std::size_t edges,
                      const LinearPrior::Weights& weights) {
  LinearPrior prior;
  prior.set_size(position.present.size(), edges);
  bool is_other_player = false;
  for (; position.moves().size() == 1; is_other_player = !is_other_player)
    position.play(position.moves().first());

  bool has_dead_end = false;
  for (const Vertex target : position.neighbours[position.token] - position.looped)
    has_dead_end |= position.degree(target) == 1;
  ProofNumbers numbers = ProofNumbers::won();
  if (!has_dead_end) {
    const KernelSearch search(position, medium_kernel_steps);
    numbers = ProofNumbers::lost();
    if (!search.kernel()) {
      prior.set_kernel_search(std::min(search.fewest_flaws(), position.moves().size()),
                              medium_kernel_steps - search.steps_left());
      prior.set_branches(position, position.token);
      numbers = prior.numbers(weights);
    }
  }
  if (is_other_player)
    std::swap(numbers.proof, numbers.disproof);
  return numbers;
}

void expand(const MediumGraph& position, const LinearPrior::Weights& weights,
            std::vector<Child>& children) {
  for (const Vertex target : position.moves()) {
    if (position.earlier_twin(target))
      continue;
    MediumGraph next = position;
    next.play(target);
    next.reduce();
    const std::size_t edges = edge_count(next);
    const Key key = key_of(next, edges);
    // A forced move was already evaluated as part of the choice before it. The search is here to
    // look deeper, so the child gets the default numbers.
    const ProofNumbers numbers =
        position.moves().size() == 1 ? ProofNumbers{} : evaluate(next, edges, weights);
    children.push_back({key, numbers, target});
    if (numbers.disproof == 0)
      return;
  }
}

} // namespace

bool is_dense(const MediumGraph& position) {
  return is_dense_with(position, edge_count(position));
}

Key medium_key(const MediumGraph& position) {
  return key_of(position, edge_count(position));
}

void expand_medium(const MediumGraph& position, const LinearPrior::Weights& weights,
                   std::vector<Child>& children) {
  // This code uses no vectors, but gains from the instructions that count and find bits.
  run_widest([&]<Width>() { expand(position, weights, children); });
}

} // namespace whowins::geography
