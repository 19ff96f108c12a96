// A partisan game's part of a checkpoint. docs/internals/checkpoint-formats.md has the layout.
#pragma once

#include "search/engine.hpp"

namespace whowins::own {

inline constexpr std::size_t most_stored_sum_bytes = std::size_t{512} << 20U;

/// Appends the costliest entries of the table, and the forms that they name.
void write_sums(search::Engine& engine, std::string& bytes);
/// Takes what `write_sums` wrote from the front of `bytes`. Returns false if it is not well formed.
bool load_sums(std::string_view& bytes, search::Engine& engine);

} // namespace whowins::own
