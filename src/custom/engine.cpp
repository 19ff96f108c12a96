#include "custom/engine.hpp"

#include "custom/grundy_worker.hpp"

#include <stdexcept>

namespace whowins::custom {

void Engine::begin(const AnyPosition& position) {
  if (misere_ && position.traits().has_verdict)
    throw std::invalid_argument(
        "whowins: misere play is for a game without verdict(), which says itself who wins");
  if (stop_reason_ == StopReason::Memory)
    graph_.reset();
  stop_reason_ = StopReason::None;
  session_.restart();
}

Outcome Engine::decide(AnyPosition& position, bool draw_suffices) {
  if (const Verdict known = position.verdict(); known != Verdict::Unknown)
    return {known};
  if (position.list_moves() == 0)
    return {misere_ ? Verdict::Win : Verdict::Lose};
  if (graph_ && graph_->contains(position.key(scratch_)))
    return decide_in_graph(position);
  for (;;) {
    try {
      return noted(search(position, draw_suffices));
    } catch (const MetDraw&) {
      has_draws_ = true;
    } catch (const search::Repetition&) {
      return decide_in_graph(position);
    }
  }
}

// An exception from the game may leave a node half expanded, so the graph does not outlive one.
Outcome Engine::decide_in_graph(AnyPosition& position) {
  std::unique_ptr<PositionGraph> graph = std::move(graph_);
  if (!graph)
    graph = std::make_unique<PositionGraph>(session_, misere_);
  const Outcome outcome = graph->solve(position);
  graph_ = std::move(graph);
  return noted(outcome);
}

Outcome Engine::search(const AnyPosition& position, bool draw_suffices) {
  if (position.traits().has_parts && !misere_)
    return find_option(position, 0);
  const auto pass = [&](Draws draws) {
    return session_.solve(GameCursor(position, misere_, draws));
  };
  if (!has_draws_)
    return pass(Draws::Unexpected);
  if (!draw_suffices)
    if (const Outcome outcome = pass(Draws::Lose); outcome.verdict != Verdict::Lose)
      return outcome;
  Outcome outcome = pass(Draws::Win);
  if (outcome.verdict == Verdict::Win)
    outcome.verdict = Verdict::Draw;
  return outcome;
}

Outcome Engine::find_option(const AnyPosition& position, std::uint32_t value) {
  GrundySearch search(position, value);
  return session_.solve(search);
}

std::optional<std::uint32_t> Engine::grundy(const AnyPosition& position) try {
  std::vector<AnyPosition::Pointer> parts;
  position.split(parts);
  std::uint32_t sum = 0;
  for (const auto& part : parts) {
    std::uint32_t value = 0;
    while (!must_stop() && noted(find_option(*part, value)).verdict == Verdict::Win)
      ++value;
    if (stop_reason_ != StopReason::None)
      return std::nullopt;
    sum ^= value;
  }
  return sum;
} catch (const search::Repetition&) {
  return std::nullopt;
}

void Engine::within_limits(const std::function<void()>& work) {
  try {
    const LimitScope scope = session_.scope(session_.working_memory());
    work();
  } catch (const OutOfMemory&) {
    stop_reason_ = StopReason::Memory;
  } catch (const Interrupted&) {
    if (!must_stop()) // It is the game's own.
      throw;
  }
}

Outcome Engine::noted(Outcome outcome) {
  if (outcome.verdict == Verdict::Unknown)
    stop_reason_ = session_.stop_reason();
  return outcome;
}

bool Engine::must_stop(std::size_t bytes) {
  if (session_.expired())
    stop_reason_ = session_.stop_reason();
  else if (bytes > 0 && !session_.affords(bytes + (graph_ ? graph_->bytes() : 0)))
    stop_reason_ = StopReason::Memory;
  return stop_reason_ != StopReason::None;
}

Statistics Engine::statistics() const {
  Statistics statistics = session_.statistics();
  statistics.table_bytes += graph_ ? graph_->bytes() : 0;
  return statistics;
}

} // namespace whowins::custom
