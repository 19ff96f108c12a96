#pragma once

#include "input/graph/graph.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace whowins {

/// The names of a graph's vertices: consecutive numbers, or arbitrary strings. Strings that differ
/// only in Unicode composition are one name.
class Names {
public:
  using Alias = std::pair<Vertex, std::string>;
  using Aliases = std::vector<Alias>;

  /// Other names that a user may give for a vertex, such as its label. They need not be unique, and
  /// are looked up too seldom to need an index.
  Aliases aliases;

  Names() = default;
  /// The names `first`, `first` + 1, and so on, in constant memory.
  static Names numbered(Vertex count, std::uint64_t first);

  Vertex size() const;
  std::string operator[](Vertex vertex) const;
  std::optional<Vertex> find(std::string_view name) const;
  /// The vertex of that name, which is appended if it is new. Not for numbered names.
  Vertex intern(std::string_view name);

private:
  struct Slot {
    std::uint32_t hash = 0;
    Vertex vertex = no_vertex;
  };

  std::string_view spelling(Vertex vertex) const;
  /// The slot that holds `name`, or the empty one where it belongs.
  std::size_t probe(std::string_view name, std::uint32_t hash) const;
  void grow();

  Vertex numbered_count_ = 0;
  std::uint64_t first_number_ = 0;
  std::string arena_;             ///< All spellings, end to end.
  std::vector<std::size_t> ends_; ///< Where each vertex's spelling ends in the arena.
  std::vector<Slot> slots_;       ///< Linear probing: a power of two, at most half full.
};

} // namespace whowins
