#pragma once

#include "search/engine.hpp"

namespace whowins::checkpoint {

/// A cache whose entries go into a checkpoint.
struct SavedCache : search::Cache {
  virtual std::size_t entries() const = 0;
  /// Writes up to `most` entries, the costliest of those that took at least `least_work` nodes.
  virtual void write(std::size_t most, std::uint32_t least_work,
                     const search::LineSink& line) const = 0;
};

} // namespace whowins::checkpoint
