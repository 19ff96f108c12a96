#include "own/query.hpp"

#include "own/search/bounds_table.hpp"

#include <stdexcept>

namespace whowins::own {

Query::Query(Knowledge& knowledge, const AnyPosition& root) : knowledge_(knowledge) {
  if (is_misere() && root.traits().has_verdict)
    throw std::invalid_argument(
        "whowins: misere play is for a game without verdict(), since verdict() decides who wins");
  if (is_misere() && root.traits().has_gain)
    throw std::invalid_argument(
        "whowins: misere play is for a game without gain(); negate the gains");
  if (knowledge_.is_in_use.exchange(true))
    throw std::runtime_error("whowins: this Solver is answering another question");
  engine().restart();
}

// A graph or forms that have filled the memory would leave none for the next question.
Query::~Query() {
  if (stop_reason_ == StopReason::Memory) {
    knowledge_.graph.reset();
    if (engine().cache() != nullptr)
      BoundsTables::of(engine()).partisan.reset();
  }
  knowledge_.is_in_use = false;
}

Statistics Query::statistics() const {
  Statistics statistics = engine().statistics();
  statistics.table_bytes += knowledge_.graph_bytes();
  return statistics;
}

void Query::within_limits(const std::function<void()>& work) {
  try {
    const LimitScope scope = engine().scope(engine().working_memory());
    work();
  } catch (const OutOfMemory&) {
    stop_reason_ = StopReason::Memory;
  } catch (const Interrupted&) {
    if (!must_stop()) // The game's own code threw it, so it must reach the caller.
      throw;
  }
}

bool Query::must_stop(std::size_t bytes) {
  if (engine().expired())
    stop_reason_ = engine().stop_reason();
  else if (bytes > 0 && !engine().affords(bytes + knowledge_.graph_bytes()))
    stop_reason_ = StopReason::Memory;
  return stop_reason_ != StopReason::None;
}

} // namespace whowins::own
