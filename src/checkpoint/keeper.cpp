#include "checkpoint/keeper.hpp"

#include "checkpoint/walk.hpp"
#include "geography/restore.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::checkpoint {
namespace {

/// A result that took fewer nodes is found again about as fast as it is saved and loaded.
constexpr std::uint32_t least_work = 4;
constexpr std::size_t most_records = 1'000'000;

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
      note(*cursor, UINT64_MAX);
      replay(records, *cursor);
    }
  }
}

// A move that this release prunes is skipped, with all that follows it: the search never goes
// there.
void Keeper::replay(const std::vector<Record>& records, geography::Portable& cursor) {
  std::uint32_t depth = 0;
  std::vector<geography::Portable::Reply> replies;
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
    const Key key = cursor.key();
    session_.remember(key, record.entry);
    loaded_.emplace(key, record.entry);
    if (loaded_.size() % 1024 == 0 && session_.expired())
      throw text::Interrupted();
  }
}

void Keeper::note(const Cursor& root, std::uint64_t nodes) {
  if (nodes < 64 + 4 * roots_.size()) // So the roots are few, and a long search always has one.
    return;
  if (auto copy = root.clone(); root_keys_.insert(copy->key()).second)
    roots_.push_back(std::move(copy));
}

std::string Keeper::save() {
  proof::Script script = heading_;
  const auto recall = [this](Key key) -> std::optional<search::Table::Entry> {
    const auto entry = session_.recall(key);
    const auto old = loaded_.find(key);
    return old != loaded_.end() && old->second.improves_on(entry) ? old->second : entry;
  };
  Walk walk(recall, std::max(least_work, session_.least_work_among(most_records)));
  for (const auto& root : roots_) {
    if (walk.has_met(root->key()))
      continue;
    auto& cursor = dynamic_cast<geography::Portable&>(*root);
    write(cursor.snapshot(), script);
    walk.run(cursor, [&](std::uint32_t depth, const Child& child) {
      write(Record{depth, cursor.named_edge(child.move), {child.numbers, child.work}}, script);
    });
  }
  return sealed(script);
}

} // namespace whowins::checkpoint
