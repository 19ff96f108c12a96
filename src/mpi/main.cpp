// Rank 0 is whowins itself, whose long searches go to the other ranks.
#include "checkpoint/format.hpp"
#include "cli/inputs.hpp"
#include "cli/output.hpp"
#include "cli/program.hpp"
#include "cluster/coordinator.hpp"
#include "cluster/worker.hpp"

#include <whowins/detail/mpi_transport.hpp>

#include <fmt/core.h>

#include <csignal>

namespace whowins::mpi {
namespace {

/// A position travels behind a line with the name of its game.
std::unique_ptr<Cursor> decode(const std::string& text) {
  const std::size_t end = text.find('\n');
  return checkpoint::decode(text.substr(end + 1), games::game_named(text.substr(0, end)).read_part);
}

int work(cluster::Transport& transport) {
  // A scheduler signals all ranks. The coordinator saves, and then shuts the others down.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  const cli::Exit status = cli::guarded([&] {
    cluster::work(transport, {nullptr, decode}, cluster::share_of_machine(transport));
    return cli::Exit::Answered;
  });
  if (status != cli::Exit::Answered)
    MPI_Abort(MPI_COMM_WORLD, static_cast<int>(cli::Exit::Failed));
  return 0;
}

int coordinate(cluster::Transport& transport, std::vector<std::string> arguments) {
  std::string game;
  const auto encode = [&game](const search::PortableCursor& position) {
    return game + '\n' + checkpoint::encode(position);
  };
  cluster::Coordinator coordinator(transport, {encode, decode});
  bool stats = false;
  const int status = cli::run_program(
      std::move(arguments), [&](const cli::Invocation& invocation, Session& session) {
        game = invocation.game().name();
        stats = invocation.options.has("stats");
        const Limits limits = cli::limits_of(invocation);
        coordinator.serve(session.engine(), limits.memory, limits.threads);
      });
  coordinator.shut_down();
  if (const auto& cost = coordinator.cost(); stats)
    cli::remark(fmt::format(
        "cluster: {} workers, {} jobs; processor time {:.3f} s in jobs, {:.3f} s coordinating",
        transport.ranks() - 1, cost.jobs, cost.workers_seconds, cost.own_seconds));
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
    detail::MpiTransport transport(MPI_COMM_WORLD); // Checks what was provided.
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
