#include "games/game.hpp"
#include "search/cluster/coordinator.hpp"
#include "search/cluster/worker.hpp"

#include <whowins/detail/cluster.hpp>

#include <fmt/core.h>

namespace whowins::detail {
namespace {

/// A position is sent as a line with the name of its game, followed by its checkpoint encoding.
std::unique_ptr<Cursor> decode(const std::string& text) {
  const std::size_t end = text.find('\n');
  return checkpoint::decode(text.substr(end + 1), games::game_named(text.substr(0, end)).read_part);
}

} // namespace

void Cluster::work(Transport& transport) {
  cluster::work(transport, {nullptr, decode}, cluster::share_of_machine(transport));
}

Cluster::Cluster(Transport& transport) {
  const auto encode = [this](const search::PortableCursor& position) {
    return game_ + '\n' + checkpoint::encode(position);
  };
  coordinator_ = std::make_unique<cluster::Coordinator>(transport, cluster::Codec{encode, decode});
}

Cluster::~Cluster() = default;

void Cluster::serve(Session& session, std::string_view game) {
  game_ = game;
  const Limits& limits = session.engine_->limits();
  coordinator_->serve(*session.engine_, limits.memory, limits.threads);
}

void Cluster::shut_down() {
  coordinator_->shut_down();
}

std::string Cluster::cost() const {
  const auto [jobs, own_seconds, workers_seconds] = coordinator_->cost();
  return fmt::format("{} jobs; processor time {:.3f} s in jobs, {:.3f} s coordinating", jobs,
                     workers_seconds, own_seconds);
}

} // namespace whowins::detail
