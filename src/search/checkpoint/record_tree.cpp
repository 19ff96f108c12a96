#include "search/checkpoint/record_tree.hpp"

#include <algorithm>
#include <cassert>

namespace whowins::checkpoint {

void replay(Section& section, search::Engine& engine) {
  std::vector<MoveRecord>& records = section.records;
  search::PortableCursor& root = *section.root;
  std::uint32_t depth = 0;
  std::size_t kept = 0;
  std::vector<std::uint32_t> replies;
  for (MoveRecord& record : records) {
    if (record.depth > depth + 1)
      continue;
    for (; depth >= record.depth; --depth)
      root.undo();
    replies.clear();
    root.legal_moves(replies);
    const auto reply = std::ranges::find(replies, record.move,
                                         [&](std::uint32_t move) { return root.name(move); });
    if (reply == replies.end())
      continue;
    root.play(*reply);
    ++depth;
    record.key = root.key();
    engine.remember(record.key, record.entry);
    records[kept++] = record;
    if (kept % 1024 == 0 && engine.expired())
      throw Interrupted("the checkpoint was not read to its end");
  }
  records.resize(kept);
  for (; depth > 0; --depth)
    root.undo();
}

// At each position the old records come first, then the new ones.
void extend(Section& section, const search::Engine& engine, std::uint32_t least_work,
            RecordedKeys& recorded, const Deadline& deadline) {
  std::vector<MoveRecord>& records = section.records;
  search::PortableCursor& root = *section.root;
  const std::vector<MoveRecord> old = std::exchange(records, {});
  records.reserve(old.size());
  std::vector<Child> waiting;
  std::vector<std::size_t> first_waiting{0}; // An offset in `waiting` for each depth.
  const auto descend = [&](Child child) {
    root.play(child.move);
    first_waiting.push_back(waiting.size());
    root.expand(waiting);
  };
  root.expand(waiting);
  for (auto next = old.begin(); !first_waiting.empty();) {
    const auto depth = static_cast<std::uint32_t>(first_waiting.size());
    const std::span children = std::span(waiting).subspan(first_waiting.back());
    if (next != old.end() && next->depth == depth) {
      const MoveRecord& record = records.emplace_back(*next++);
      const auto child = std::ranges::find_if(children, [&](const Child& candidate) {
        return !candidate.numbers.decided() && root.name(candidate.move) == record.move;
      });
      if (child != children.end() && record.entry.work >= least_work && !deadline.passed())
        descend(*child);
      else
        for (; next != old.end() && next->depth > depth; ++next)
          records.push_back(*next);
    } else if (!children.empty()) {
      const Child child = children.back();
      waiting.pop_back();
      const auto entry = child.numbers.decided() ? std::nullopt : engine.recall(child.key);
      if (entry && entry->work >= least_work && !deadline.passed() &&
          recorded.insert(child.key.low).second) {
        records.push_back({depth, root.name(child.move), *entry, child.key});
        descend(child);
      }
    } else if (first_waiting.pop_back(); depth > 1) {
      root.undo();
    }
  }
  assert(records.size() >= old.size());
}

// A record's priority is the greatest work in its subtree, so the path to a kept record is kept.
void keep_costliest(std::vector<Section>& sections, std::size_t most) {
  std::vector<std::uint32_t> priorities;
  for (const Section& section : sections) {
    std::vector<std::uint32_t> max_at_depth;
    priorities.resize(priorities.size() + section.records.size());
    auto priority = priorities.rbegin();
    for (std::size_t left = section.records.size(); left > 0;) {
      const MoveRecord& record = section.records[--left];
      max_at_depth.resize(record.depth + 2);
      *priority = std::max(record.entry.work, std::exchange(max_at_depth[record.depth + 1], 0));
      max_at_depth[record.depth] = std::max(max_at_depth[record.depth], *priority++);
    }
  }
  if (priorities.size() <= most)
    return;

  std::vector<std::uint32_t> ranked = priorities;
  std::ranges::nth_element(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(most),
                           std::greater());
  const std::uint32_t cutoff = ranked[most];
  auto ties = std::ranges::count(std::span(ranked).first(most), cutoff);
  auto priority = priorities.begin();
  for (Section& section : sections)
    std::erase_if(section.records, [&](const MoveRecord&) {
      const std::uint32_t own = *priority++;
      return own < cutoff || (own == cutoff && ties-- <= 0);
    });
}

} // namespace whowins::checkpoint
