#include "cluster/worker.hpp"

#include "search/session.hpp"
#include "search/walk.hpp"

namespace whowins::cluster {
namespace {

Report run(const Job& job, const Cursor& root, search::Session& session) {
  const double begun = processor_seconds();
  const std::uint64_t nodes_before = session.statistics().nodes;
  for (const auto& [key, entry] : job.news)
    session.remember(key, entry);
  const std::unique_ptr<Cursor> leaf = follow(root, job.path);
  Report report{session.solve(*leaf, job.effort).numbers,
                session.statistics().nodes - nodes_before,
                session.halt() == search::Halt::Memory,
                0,
                {}};

  // Cheaper results are found again sooner than everyone could be told of them.
  const auto worth_sharing =
      static_cast<std::uint32_t>(std::max<std::uint64_t>(job.effort / 512, 32));
  const auto recall = [&session](Key key) { return session.recall(key); };
  search::Walk(recall, worth_sharing).run(*leaf, [&](std::uint32_t, const Child& child) {
    report.findings.push_back({child.key, {child.numbers, child.work}});
  });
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
