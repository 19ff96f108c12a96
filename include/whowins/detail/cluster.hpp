// Not part of the public interface. Solves the built-in games across the ranks of an MPI job.
#pragma once

#include <whowins/detail/transport.hpp>
#include <whowins/session.hpp>

namespace whowins::cluster {
class Coordinator;
}

namespace whowins::detail {

/// Rank 0's handle on the other ranks, which are its workers.
class Cluster {
public:
  /// The main loop of a worker rank. Returns once rank 0 has called `shut_down`.
  static void work(Transport& transport);

  explicit Cluster(Transport& transport);
  ~Cluster();
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;

  /// From now on, the session sends its long searches of this game to the workers.
  void serve(Session& session, std::string_view game);
  void shut_down();
  /// A line for the user with the number of jobs and the processor time that they took.
  std::string cost() const;

private:
  std::string game_;
  std::unique_ptr<cluster::Coordinator> coordinator_;
};

} // namespace whowins::detail
