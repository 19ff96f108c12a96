// whowins-mpi. Rank 0 runs the usual command line and hands its long searches to the other ranks.
// "Clusters" in docs/internals/search.md describes how the work is divided.
#include "apps/cli/output.hpp"
#include "apps/cli/program.hpp"

#include <whowins/detail/cluster.hpp>
#include <whowins/detail/mpi_transport.hpp>

#include <fmt/core.h>

#include <csignal>

namespace whowins::mpi {
namespace {

int work(detail::Transport& transport) {
  // A job scheduler signals every rank. The workers ignore that, so that the coordinator can save
  // its checkpoint before it shuts them down.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  const cli::Exit status = cli::guarded([&] {
    detail::Cluster::work(transport);
    return cli::Exit::Answered;
  });
  if (status != cli::Exit::Answered)
    MPI_Abort(MPI_COMM_WORLD, static_cast<int>(cli::Exit::Failed));
  return 0;
}

int coordinate(detail::Transport& transport, std::vector<std::string> arguments) {
  detail::Cluster cluster(transport);
  bool stats = false;
  const int status = cli::run_program(std::move(arguments),
                                      [&](const cli::Invocation& invocation, Session& session) {
                                        stats = invocation.options.has("stats");
                                        cluster.serve(session, invocation.game().name());
                                      });
  cluster.shut_down();
  if (stats)
    cli::remark(fmt::format("cluster: {} workers, {}", transport.ranks() - 1, cluster.cost()));
  return status;
}

} // namespace
} // namespace whowins::mpi

int main(int argc, char** argv) {
  using namespace whowins;
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  int status = static_cast<int>(cli::Exit::Failed);
  try {
    detail::MpiTransport transport(MPI_COMM_WORLD); // Throws if the thread support is too low.
    status = transport.placement().is_coordinator
                 ? mpi::coordinate(transport, {argv + 1, argv + argc})
                 : mpi::work(transport);
  } catch (const std::exception& error) {
    cli::remark(std::string("whowins-mpi: ") + error.what());
    MPI_Abort(MPI_COMM_WORLD, status); // Other ranks may be waiting for this one.
  }
  MPI_Finalize();
  return status;
}
