// The messages between the coordinator and its workers. All ranks run the same build, so they agree
// on keys and on the layout of these structures.
#pragma once

#include "search/portable_cursor.hpp"
#include "search/transposition_table.hpp"

#include <whowins/detail/transport.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace whowins::cluster {

using detail::Transport;

/// Serialises the positions of a game. `decode` returns null for a position that is not searched.
struct Codec {
  std::function<std::string(const search::PortableCursor&)> encode;
  std::function<std::unique_ptr<Cursor>(const std::string&)> decode;
};

struct KeyedEntry {
  Key key;
  search::TranspositionTable::Entry entry;
};

/// Tells a worker to search the position at the end of `path` for `max_nodes` nodes. An empty
/// message in place of a task shuts the worker down.
struct Task {
  std::string root; ///< The encoded root, or empty if it is that of the last task.
  std::vector<Key> path;
  std::vector<KeyedEntry> new_entries; ///< What others have found since this worker's last task.
  std::uint64_t max_nodes;
  std::size_t memory;
  unsigned threads;
};

struct TaskResult {
  ProofNumbers numbers;
  std::uint64_t nodes;
  bool too_deep; ///< A line of play did not fit in the worker's memory.
  bool met_repetition;
  double processor_seconds;
  std::vector<KeyedEntry> entries;
};

std::string pack(const Task& task);
std::string pack(const TaskResult& result);
Task unpack_task(std::string_view text);
TaskResult unpack_result(std::string_view text);

/// A copy of `root` that has moved through the positions with these keys.
std::unique_ptr<Cursor> follow(const Cursor& root, const std::vector<Key>& path);

/// The processor time that this process has used.
double processor_seconds();

} // namespace whowins::cluster
