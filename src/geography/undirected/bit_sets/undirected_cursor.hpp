#pragma once

#include "geography/snapshot.hpp"
#include "geography/undirected/bit_sets/expand_medium.hpp"
#include "geography/undirected/bit_sets/kernel.hpp"
#include "geography/undirected/small/expand.hpp"
#include "geography/undirected/small/relabel.hpp"

#include <vector>

namespace whowins::geography {

/// The cursor for undirected edge geography on at most 64 vertices. It copies the position at each
/// move, and a move is the vertex that it goes to.
template <unsigned Capacity>
class UndirectedCursor final : public GraphCursor {
public:
  explicit UndirectedCursor(const BitGraph<Capacity>& root,
                            const LinearPrior::Weights& weights = bit_set_weights)
      : weights_(&weights), path_{root} {}

  std::unique_ptr<PortableCursor> copy() const override {
    return std::make_unique<UndirectedCursor>(*this);
  }

  Key key() override {
    if constexpr (Capacity == lane_count)
      return Relabelling(path_.back()).key();
    else
      return medium_key(path_.back());
  }

  void expand(std::vector<Child>& children) override {
    if constexpr (Capacity == lane_count)
      expand_small(path_.back(), children);
    else
      expand_medium(path_.back(), *weights_, children);
  }

  void play(std::uint32_t move) override {
    path_.push_back(path_.back());
    path_.back().play(move);
    path_.back().reduce();
  }

  void undo() override { path_.pop_back(); }

  std::size_t bytes() const override { return path_.size() * sizeof(BitGraph<Capacity>); }

  void legal_moves(std::vector<std::uint32_t>& moves) const override {
    for (const Vertex target : path_.back().moves())
      moves.push_back(target);
  }

  bool write_symmetry(std::uint32_t move, proof::Script& script) const override {
    const std::optional<Vertex> twin = path_.back().earlier_twin(move);
    if (twin)
      script.step("twin", std::array{move, *twin});
    return twin.has_value();
  }

  Edge edge(std::uint32_t move) const override { return {path_.back().token, move}; }

  void play_and_write(std::uint32_t move, proof::Script& script) override {
    path_.push_back(path_.back());
    path_.back().play(move);
    path_.back().reduce([&script](Edge dead_end) {
      script.step("bridge-wins", dead_end.ends());
      script.step("done");
    });
  }

  bool conclude(Verdict verdict, proof::Script& script) override {
    if (verdict == Verdict::Win)
      return false;
    const KernelSearch search(path_.back(), kernel_steps);
    if (!search.kernel())
      return false;
    std::array<Vertex, Capacity> members;
    std::size_t size = 0;
    for (const Vertex member : *search.kernel())
      members[size++] = member;
    script.step("kernel", std::span(members).first(size));
    return true;
  }

  Key labelled_key(std::vector<Vertex>& labels) override {
    if constexpr (Capacity != lane_count)
      if (!is_dense(path_.back()))
        return key();
    const Relabelling relabelling(path_.back());
    relabelling.list(labels);
    return relabelling.key();
  }

  Snapshot snapshot() const override {
    const BitGraph<Capacity>& position = path_.back();
    Graph graph{Capacity};
    for (const Vertex from : position.present)
      for (const Vertex to :
           position.neighbours[from] | (position.looped & VertexSet<Capacity>::of(from)))
        if (from <= to)
          graph.edges.push_back({from, to});
    return {graph, Uses::Edges, position.token};
  }

private:
  /// The budget with which `conclude` looks for a kernel. It is unlimited in a small graph, so that
  /// a proof can end at any kernel that `expand_small` has found.
  static constexpr unsigned kernel_steps =
      Capacity == lane_count ? UINT32_MAX : medium_kernel_steps;

  const LinearPrior::Weights* weights_;
  std::vector<BitGraph<Capacity>> path_;
};

} // namespace whowins::geography
