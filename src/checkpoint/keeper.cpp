#include "checkpoint/keeper.hpp"

#include "geography/restore.hpp"
#include "search/walk.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::checkpoint {
namespace {

/// A result that took fewer nodes is found again about as fast as it is saved and loaded.
constexpr std::uint32_t least_work = 4;
constexpr std::size_t most_records = 1'000'000;
constexpr std::uint64_t least_nodes_of_a_root = 64;
constexpr std::size_t most_roots = 10'000;

std::string line_at(std::string_view text, std::size_t offset) {
  const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
  const std::string_view line = text.substr(start, text.find('\n', start) - start);
  return line.empty() ? "nothing" : text::quote(line);
}

} // namespace

void Keeper::load(text::Lines& lines) {
  const Contents contents = read(lines);
  if (const std::string own = heading_.text(); contents.heading != own) {
    const auto offset = std::ranges::mismatch(own, contents.heading).in1 - own.begin();
    lines.fail(
        {1 + static_cast<std::size_t>(std::count(own.begin(), own.begin() + offset, '\n'))},
        fmt::format("the checkpoint is for another position: it has {} where this one has {}",
                    line_at(contents.heading, offset), line_at(own, offset)));
  }
  for (const auto& [root, records] : contents.sections) {
    if (const auto cursor = geography::restore(root)) {
      note(*cursor, least_nodes_of_a_root);
      replay(records, *cursor);
    }
  }
}

// A move that this release prunes is skipped, with all that follows it: the search never goes
// there.
void Keeper::replay(const std::vector<Record>& records, proof::Narrator& cursor) {
  std::uint32_t depth = 0;
  std::vector<proof::Narrator::Reply> replies;
  for (const Record& record : records) {
    if (record.depth > depth + 1)
      continue;
    for (; depth >= record.depth; --depth)
      cursor.undo();
    replies.clear();
    cursor.replies(replies);
    const auto reply = std::ranges::find(
        replies, record.move, [&](auto option) { return cursor.named_edge(option.move); });
    if (reply == replies.end())
      continue;
    cursor.play(reply->move);
    ++depth;
    session_.remember(cursor.key(), record.entry);
  }
}

void Keeper::note(const Cursor& root, std::uint64_t nodes) {
  if (nodes < least_nodes_of_a_root || roots_.size() == most_roots)
    return;
  if (auto copy = root.clone(); root_keys_.insert(copy->key()).second)
    roots_.push_back(std::move(copy));
}

std::string Keeper::save() {
  proof::Script script = heading_;
  search::Walk walk(session_, std::max(least_work, session_.least_work_among(most_records)));
  for (const auto& root : roots_) {
    if (walk.has_met(root->key()))
      continue;
    auto& cursor = dynamic_cast<proof::Narrator&>(*root);
    write(cursor.snapshot(), script);
    walk.run(cursor, [&](std::uint32_t depth, const Child& child) {
      write(Record{depth, cursor.named_edge(child.move), {child.numbers, child.work}}, script);
    });
  }
  return sealed(script);
}

} // namespace whowins::checkpoint
