#pragma once

#include "cluster/protocol.hpp"
#include "cluster/top_tree.hpp"

namespace whowins::cluster {

/// Solves positions by handing the leaves of a `TopTree` to all other ranks, and passes what each
/// finds on to the rest. It knows a game only by its cursor and its codec.
class Coordinator {
public:
  /// Processor time: its own while it had something to do, and that of all jobs.
  struct Ledger {
    std::uint64_t jobs = 0;
    double own_seconds = 0;
    double workers_seconds = 0;
  };

  Coordinator(Post& post, Codec codec)
      : post_(post), codec_(std::move(codec)), workers_(post.ranks() - 1) {}

  /// From now on the session's long searches go to the workers. Where `memory` or `threads` is 0,
  /// each takes its share of its machine.
  void serve(search::Session& session, std::size_t memory, unsigned threads);
  /// Sends the workers home. The session may be gone by now.
  void dismiss();
  const Ledger& ledger() const { return ledger_; }

private:
  struct Worker {
    std::optional<TopTree::Leaf> leaf; ///< While it has a job.
    std::uint64_t tree = 0;            ///< The number of the tree of its last job.
    std::vector<Finding> news;
  };

  std::optional<Outcome> solve(const Cursor& root, search::Effort effort, search::Session& session);
  bool plant(const Cursor& root, search::Session& session);
  void hand_out(search::Effort most, const search::Session& session);
  void take_in(const Post::Letter& letter, search::Session& session);

  Post& post_;
  Codec codec_;
  std::vector<Worker> workers_; ///< Ranks 1 and up.
  std::size_t memory_ = 0;
  unsigned threads_ = 0;

  std::optional<TopTree> tree_;
  std::uint64_t trees_ = 0;
  std::string root_text_;
  Ledger ledger_;
};

} // namespace whowins::cluster
