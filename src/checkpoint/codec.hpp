#pragma once

#include "search/types.hpp"

#include <memory>
#include <string>

namespace whowins::checkpoint {

/// A built-in game's position as a checkpoint without records, for another process.
std::string encode(const Cursor& position);
std::unique_ptr<Cursor> decode(const std::string& text);

} // namespace whowins::checkpoint
