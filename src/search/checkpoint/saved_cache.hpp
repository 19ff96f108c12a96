#pragma once

#include "search/engine.hpp"

namespace whowins::checkpoint {

/// A cache whose entries go into a checkpoint.
struct SavedCache : search::Cache {
  virtual std::size_t entries() const = 0;
  /// Writes the costliest of the entries that took `least_work` nodes, `most` at most.
  virtual void write(std::size_t most, std::uint32_t least_work,
                     const search::LineSink& line) const = 0;
};

} // namespace whowins::checkpoint
