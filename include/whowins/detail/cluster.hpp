// Not part of the public interface: the built-in games across the ranks of an MPI job.
#pragma once

#include <whowins/detail/transport.hpp>
#include <whowins/session.hpp>

namespace whowins::cluster {
class Coordinator;
}

namespace whowins::detail {

/// The other ranks, as rank 0 sees them.
class Cluster {
public:
  /// What each of them calls. It returns after `shut_down`.
  static void work(Transport& transport);

  explicit Cluster(Transport& transport);
  ~Cluster();
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;

  /// From now on, the session's long searches in this game go to them.
  void serve(Session& session, std::string_view game);
  void shut_down();
  /// A sentence on the jobs and their processor time.
  std::string cost() const;

private:
  std::string game_;
  std::unique_ptr<cluster::Coordinator> coordinator_;
};

} // namespace whowins::detail
