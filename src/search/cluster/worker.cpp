#include "search/cluster/worker.hpp"

#include "base/platform/machine.hpp"
#include "search/repetition.hpp"
#include "search/session.hpp"

#include <utility>

namespace whowins::cluster {
namespace {

JobResult run(const Job& job, const Cursor& root, search::Session& session) {
  const double begun = processor_seconds();
  const std::uint64_t nodes_before = session.statistics().nodes;
  for (const auto& [key, entry] : job.new_entries)
    if (session.remember(key, entry) && entry.numbers.decided())
      root.learn(key, entry.numbers.verdict(), entry.work, session);
  // Cheaper results are found again sooner than everyone could be told of them.
  session.hooks().shared_work = std::max<std::uint64_t>(job.effort / 1024, 8);
  const std::unique_ptr<Cursor> leaf = follow(root, job.path);
  JobResult result{};
  try {
    result.numbers = session.solve(*leaf, job.effort).numbers;
  } catch (const search::Repetition&) {
    result.met_repetition = true;
  }
  result.nodes = session.statistics().nodes - nodes_before;
  result.too_deep = session.stop_reason() == StopReason::Memory;

  for (const Key key : std::exchange(session.hooks().costly_keys, {}))
    if (const auto entry = session.recall(key))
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
  std::atomic<bool> cancelled = false; // The only message that comes during a job is the last.
  share.stop = &cancelled;
  share.on_progress = [&](const Statistics&) { cancelled = transport.has_message(); };
  std::optional<search::Session> session;
  std::unique_ptr<Cursor> root;
  for (;;) {
    const auto message = transport.receive();
    if (!message)
      continue;
    if (message->text.empty())
      return;
    const Job job = unpack_job(message->text);
    if (!session) {
      share.memory = job.memory != 0 ? job.memory : share.memory;
      share.threads = job.threads != 0 ? job.threads : share.threads;
      session.emplace(share);
    }
    if (!job.root.empty())
      root = codec.decode(job.root);
    transport.send(0, pack(run(job, *root, *session)));
  }
}

} // namespace whowins::cluster

whowins::detail::CoreSet whowins::detail::allowed_cores() {
  return platform::allowed_cores();
}
