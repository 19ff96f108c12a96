#include "cluster/worker.hpp"

#include "search/session.hpp"

#include <utility>

namespace whowins::cluster {
namespace {

Report run(const Job& job, const Cursor& root, search::Session& session) {
  const double begun = processor_seconds();
  const std::uint64_t nodes_before = session.statistics().nodes;
  for (const auto& [key, entry] : job.news)
    session.remember(key, entry);
  // Cheaper results are found again sooner than everyone could be told of them.
  session.hooks().notable_work = std::max<std::uint64_t>(job.effort / 1024, 8);
  const std::unique_ptr<Cursor> leaf = follow(root, job.path);
  Report report{session.solve(*leaf, job.effort).numbers,
                session.statistics().nodes - nodes_before,
                session.halt() == search::Halt::Memory,
                0,
                {}};

  for (const Key key : std::exchange(session.hooks().notable, {}))
    if (const auto entry = session.recall(key))
      report.findings.push_back({key, *entry});
  report.processor_seconds = processor_seconds() - begun;
  return report;
}

} // namespace

void work(Post& post, const Codec& codec, Limits share) {
  std::atomic<bool> called_off = false; // The only letter that comes during a job is the last.
  share.stop = &called_off;
  share.on_progress = [&](const Statistics&) { called_off = post.has_letter(); };
  std::optional<search::Session> session;
  std::unique_ptr<Cursor> root;
  for (;;) {
    const auto letter = post.receive();
    if (!letter)
      continue;
    if (letter->text.empty())
      return;
    const Job job = unpack_job(letter->text);
    if (!session) {
      share.memory = job.memory != 0 ? job.memory : share.memory;
      share.threads = job.threads != 0 ? job.threads : share.threads;
      session.emplace(share);
    }
    if (!job.root.empty())
      root = codec.decode(job.root);
    post.send(0, pack(run(job, *root, *session)));
  }
}

} // namespace whowins::cluster
