#include "search/cluster/worker.hpp"

#include "base/platform/machine.hpp"
#include "search/engine.hpp"
#include "search/repetition.hpp"

#include <utility>

namespace whowins::cluster {
namespace {

TaskResult run(const Task& task, const Cursor& root, search::Engine& engine) {
  const double begun = processor_seconds();
  const std::uint64_t nodes_before = engine.statistics().nodes;
  for (const auto& [key, entry] : task.new_entries)
    if (engine.remember(key, entry) && entry.numbers.decided())
      root.learn(key, entry.numbers.verdict(), entry.work, engine);
  // Cheaper results are quicker to find again than to send to every rank.
  engine.hooks().costly_work = std::max<std::uint64_t>(task.max_nodes / 1024, 8);
  const std::unique_ptr<Cursor> leaf = follow(root, task.path);
  TaskResult result{};
  try {
    result.numbers = engine.solve(*leaf, task.max_nodes).numbers;
  } catch (const search::Repetition&) {
    result.met_repetition = true;
  }
  result.nodes = engine.statistics().nodes - nodes_before;
  result.too_deep = engine.stop_reason() == StopReason::Memory;

  for (const Key key : std::exchange(engine.hooks().costly_keys, {}))
    if (const auto entry = engine.recall(key))
      result.entries.push_back({key, *entry});
  result.processor_seconds = processor_seconds() - begun;
  return result;
}

} // namespace

// A launcher that binds ranks to cores has divided the cores already.
Limits share_of_machine(const Transport& transport) {
  const Transport::Placement placement = transport.placement();
  return {.memory = platform::default_memory() / placement.ranks_on_this_machine,
          .threads = std::max(platform::available_cores() / placement.ranks_on_these_cores, 1U)};
}

void work(Transport& transport, const Codec& codec, Limits share) {
  std::atomic<bool> cancelled = false; // Only a shutdown can arrive during a task.
  share.stop = &cancelled;
  share.on_progress = [&](const Statistics&) { cancelled = transport.has_message(); };
  std::optional<search::Engine> engine;
  std::unique_ptr<Cursor> root;
  for (;;) {
    const auto message = transport.receive();
    if (!message)
      continue;
    if (message->text.empty())
      return;
    const Task task = unpack_task(message->text);
    if (!engine) {
      share.memory = task.memory != 0 ? task.memory : share.memory;
      share.threads = task.threads != 0 ? task.threads : share.threads;
      engine.emplace(share);
    }
    if (!task.root.empty())
      root = codec.decode(task.root);
    transport.send(0, pack(run(task, *root, *engine)));
  }
}

} // namespace whowins::cluster

whowins::detail::CoreSet whowins::detail::allowed_cores() {
  return platform::allowed_cores();
}
