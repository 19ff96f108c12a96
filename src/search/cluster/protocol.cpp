#include "search/cluster/protocol.hpp"

#include <algorithm>
#include <ctime>
#include <stdexcept>

namespace whowins::cluster {
namespace {

template <class Field>
void put(std::string& text, const Field& field) {
  if constexpr (std::is_trivially_copyable_v<Field>) {
    text.append(reinterpret_cast<const char*>(&field), sizeof field);
  } else {
    put(text, field.size());
    for (const auto& item : field)
      put(text, item);
  }
}

template <class Field>
void get(std::string_view& text, Field& field) {
  if constexpr (std::is_trivially_copyable_v<Field>) {
    if (text.size() < sizeof field)
      throw std::runtime_error("a message was cut short; do all ranks run the same build?");
    text.remove_prefix(text.copy(reinterpret_cast<char*>(&field), sizeof field));
  } else {
    std::size_t size = 0;
    for (get(text, size); size > 0; --size) {
      field.push_back({});
      get(text, field.back());
    }
  }
}

template <class... Fields>
std::string put_all(const Fields&... fields) {
  std::string text;
  (put(text, fields), ...);
  return text;
}

template <class... Fields>
void get_all(std::string_view text, Fields&... fields) {
  (get(text, fields), ...);
}

} // namespace

std::string pack(const Task& task) {
  return put_all(task.root, task.path, task.new_entries, task.max_nodes, task.memory, task.threads);
}

Task unpack_task(std::string_view text) {
  Task task{};
  get_all(text, task.root, task.path, task.new_entries, task.max_nodes, task.memory, task.threads);
  return task;
}

std::string pack(const TaskResult& result) {
  return put_all(result.numbers, result.nodes, result.too_deep, result.met_repetition,
                 result.processor_seconds, result.entries);
}

TaskResult unpack_result(std::string_view text) {
  TaskResult result{};
  get_all(text, result.numbers, result.nodes, result.too_deep, result.met_repetition,
          result.processor_seconds, result.entries);
  return result;
}

std::unique_ptr<Cursor> follow(const Cursor& root, const std::vector<Key>& path) {
  std::unique_ptr<Cursor> cursor = root.clone();
  std::vector<Child> children;
  for (const Key key : path) {
    children.clear();
    cursor->expand(children);
    const auto child = std::ranges::find(children, key, &Child::key);
    if (child == children.end())
      throw std::runtime_error(
          "a job's position is not in the game; do all ranks run the same build?");
    cursor->play(child->move);
  }
  return cursor;
}

double processor_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace whowins::cluster
