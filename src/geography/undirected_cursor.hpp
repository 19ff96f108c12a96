#pragma once

#include "geography/kernel.hpp"
#include "geography/relabel.hpp"

#include <vector>

namespace whowins::geography {

/// Undirected edge geography for the search. A move is the vertex that it goes to.
template <unsigned Capacity>
class UndirectedCursor final : public Cursor {
public:
  using Position = BitGraph<Capacity>;

  explicit UndirectedCursor(const Position& root) : path_{root} {}

  std::unique_ptr<Cursor> clone() const override {
    return std::make_unique<UndirectedCursor>(*this);
  }

  Key key() override { return Relabelling(path_.back()).key(); }

  void expand(std::vector<Child>& children) override {
    constexpr unsigned kernel_steps = 64;
    const Position& position = path_.back();
    typename Position::Set tried;
    for (const Vertex target : position.moves()) {
      if (target != position.token) {
        if (has_twin(position, target, tried))
          continue;
        tried.add(target);
      }
      Position next = position;
      next.play(target);
      next.reduce();
      const KernelSearch search(next, kernel_steps);
      if (search.kernel()) {
        children.push_back({{}, Numbers::lost(), target});
        return;
      }
      const unsigned flaws = std::min(search.fewest_flaws(), next.moves().size());
      children.push_back({Relabelling(next).key(), {1, flaws}, target});
    }
  }

  void play(std::uint32_t move) override {
    path_.push_back(path_.back());
    path_.back().play(move);
    path_.back().reduce();
  }

  void undo() override { path_.pop_back(); }

  std::size_t path_bytes() const override { return path_.size() * sizeof(Position); }

private:
  static bool has_twin(const Position& position, Vertex vertex, typename Position::Set among) {
    for (const Vertex other : among)
      if (position.twins(vertex, other))
        return true;
    return false;
  }

  std::vector<Position> path_;
};

} // namespace whowins::geography
