#include "checkpoint/walk.hpp"

namespace whowins::checkpoint {

void Walk::run(Cursor& cursor, const Visit& visit) {
  std::vector<Child> waiting;
  std::vector<std::size_t> first_waiting{0}; // For each position on the path.
  met_.insert(cursor.key());
  cursor.expand(waiting);
  while (!waiting.empty() || first_waiting.size() > 1) {
    if (waiting.size() == first_waiting.back()) {
      first_waiting.pop_back();
      cursor.undo();
      continue;
    }
    Child child = waiting.back();
    waiting.pop_back();
    const auto entry = child.numbers.decided() ? std::nullopt : recall_(child.key);
    if (!entry || entry->work < least_work_ || !met_.insert(child.key).second)
      continue;
    child.numbers = entry->numbers;
    child.work = entry->work;
    visit(static_cast<std::uint32_t>(first_waiting.size()), child);
    cursor.play(child.move);
    first_waiting.push_back(waiting.size());
    cursor.expand(waiting);
  }
}

} // namespace whowins::checkpoint
