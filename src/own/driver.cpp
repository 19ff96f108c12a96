#include "own/driver.hpp"

#include "own/search/game_cursor.hpp"
#include "own/sums/grundy_worker.hpp"

#include <stdexcept>

namespace whowins::own {
namespace {

/// What to ask next. It moves away from the known bound in steps that double, and halves the rest
/// once it has both. A length is sought from the shortest up, where the searches are shallow.
Score next_need(Scale scale, Bounds bounds, Score step) {
  const auto [lower, upper] = bounds;
  const Score middle = lower + (upper - lower + 1) / 2;
  if (lower == upper)
    return lower;
  if (scale == Scale::Lengths)
    return lower > 0 ? std::max(upper - step + 1, middle) : std::min(lower + step, middle);
  if (lower == -detail::unbounded)
    return upper == detail::unbounded ? 1 : upper - step + 1;
  return upper == detail::unbounded ? lower + step : middle;
}

} // namespace

Inquiry::Inquiry(Knowledge& knowledge, const AnyPosition& root) : knowledge_(knowledge) {
  if (misere_ && root.traits().has_verdict)
    throw std::invalid_argument(
        "whowins: misere play is for a game without verdict(), which says itself who wins");
  if (misere_ && root.traits().has_gain)
    throw std::invalid_argument(
        "whowins: misere play is for a game without gain(); negate the gains");
  if (knowledge_.is_in_use.exchange(true))
    throw std::runtime_error("whowins: this Solver is answering another question");
  engine_.restart();
}

// A graph that has filled the memory would leave none for the next question.
Inquiry::~Inquiry() {
  if (stop_reason_ == StopReason::Memory)
    knowledge_.graph.reset();
  knowledge_.is_in_use = false;
}

Outcome Inquiry::decide(AnyPosition& position, bool draw_suffices) {
  if (const Verdict known = position.verdict(); known != Verdict::Unknown)
    return {known};
  if (position.list_moves() == 0)
    return {misere_ ? Verdict::Win : Verdict::Lose};
  if (knowledge_.graph && knowledge_.graph->contains(position.key(scratch_)))
    return decide_in_graph(position);
  try {
    return noted(search(position, draw_suffices));
  } catch (const search::Repetition&) {
    return decide_in_graph(position);
  }
}

void Inquiry::prevent_cycles(AnyPosition& position) {
  if (!position.traits().has_gain)
    decide_in_graph(position);
  else if (!swept(position, search::unlimited_nodes) && is_too_large_to_sweep_)
    stop_reason_ = StopReason::Memory;
}

// An exception from the game may leave a node half expanded, so the graph does not outlive one.
Outcome Inquiry::decide_in_graph(AnyPosition& position, Score need) {
  std::unique_ptr<PositionGraph> graph = std::move(knowledge_.graph);
  if (!graph)
    graph = std::make_unique<PositionGraph>(engine_, misere_);
  const Outcome outcome = graph->solve(position, need);
  knowledge_.graph = std::move(graph);
  return noted(outcome);
}

Outcome Inquiry::search(const AnyPosition& position, bool draw_suffices) {
  if (position.traits().has_parts && !misere_) {
    GrundySearch search(position, 0);
    return engine_.solve(search);
  }
  const auto probe = [&](Score need) {
    return engine_.solve(GameCursor(position, misere_, need, &Tables::of(engine_)));
  };
  // Without a verdict(), a draw would need a cycle. The first probe may be what meets one.
  if (!draw_suffices || !position.traits().has_verdict)
    if (const Outcome outcome = probe(1);
        outcome.verdict != Verdict::Lose || !position.traits().has_verdict)
      return outcome;
  Outcome outcome = probe(0);
  if (outcome.verdict == Verdict::Win)
    outcome.verdict = Verdict::Draw;
  return outcome;
}

// An exception may leave it between two steps, so the sweep does not outlive one.
std::optional<detail::Found> Inquiry::swept(AnyPosition& position,
                                            search::NodeBudget max_nodes) try {
  std::unique_ptr<Sweep>& kept = knowledge_.sweep;
  if (is_too_large_to_sweep_ || (max_nodes == 0 && !(kept && kept->score(kept->find(position)))))
    return std::nullopt;
  std::unique_ptr<Sweep> sweep =
      kept ? std::move(kept)
           : std::make_unique<Sweep>(engine_, Sweep::Plan{exact_scale(position), misere_});
  const bool is_settled = max_nodes == 0 || sweep->run(position, max_nodes);
  kept = std::move(sweep);
  if (!is_settled)
    return std::nullopt;
  return detail::Found{kept->score(kept->find(position)), kept->best_move(position)};
} catch (const OutOfMemory&) {
  is_too_large_to_sweep_ = true;
  return std::nullopt;
}

// Probes gain by cutting off, and lose by searching a position again for another need. A sweep does
// neither. So it runs beside them, and gets the more budget the more they repeat themselves.
detail::Found Inquiry::evaluate(AnyPosition& position, Bounds bounds,
                                search::NodeBudget max_nodes) {
  const Scale scale = exact_scale(position);
  if (const Verdict known = position.verdict(); known != Verdict::Unknown)
    return {final_score(scale, known)};
  if (position.list_moves() == 0)
    return {final_score(scale, misere_ ? Verdict::Win : Verdict::Lose)};

  const std::uint64_t nodes_before = engine_.nodes();
  const auto left = [&] { return max_nodes - std::min(max_nodes, engine_.nodes() - nodes_before); };
  double probed = 0;
  double fresh = 1;
  double sweeping = 0;
  std::optional<std::uint32_t> move;
  std::optional<Score> score_of_move;
  search::NodeBudget stint = 1024;
  for (Score step = 1; score_of_move != bounds.upper;) {
    const double repeats = std::max(probed - fresh, 0.0);
    const double due =
        std::clamp(repeats * (repeats / fresh) * (repeats / fresh) / 2 - sweeping, 0.0, 1e18);
    sweeping += due;
    if (const auto found = swept(position, std::min(static_cast<search::NodeBudget>(due), left())))
      return *found;
    if (must_stop() || left() == 0)
      return {std::nullopt, move};

    const Score need = next_need(scale, bounds, step);
    const std::uint64_t begun = engine_.nodes();
    ProbeSearch search(position, {scale, need, misere_}, engine_);
    try {
      engine_.solve(search, std::min(stint, left()));
    } catch (const search::Repetition&) {
      prevent_cycles(position);
      must_stop();
      return swept(position, 0).value_or(detail::Found{std::nullopt, move});
    }
    probed += static_cast<double>(engine_.nodes() - begun);
    fresh += static_cast<double>(search.new_keys());
    const auto [score, found_move] = search.found();
    move = score >= need || !move ? found_move : move;
    if (engine_.stop_reason() == StopReason::Memory) { // Its line is too long.
      if (const auto found = swept(position, left()))
        return *found;
      stop_reason_ =
          max_nodes == search::unlimited_nodes && !must_stop() ? StopReason::Memory : stop_reason_;
      return {std::nullopt, move};
    }
    if (!score)
      stint *= 2;
    else if (*score >= need)
      score_of_move = bounds.lower = *score;
    else
      bounds.upper = *score;
    step = score ? std::min(2 * step, detail::largest_score / 4) : step;
  }
  return {bounds.upper, move};
}

std::optional<std::uint32_t> Inquiry::move_that_gets(AnyPosition& position, Score need) {
  if (const auto found = swept(position, 0))
    return found->move;
  try {
    ProbeSearch search(position, {Scale::Points, need, misere_}, engine_);
    return noted(engine_.solve(search)).verdict == Verdict::Win ? search.found().move
                                                                : std::nullopt;
  } catch (const search::Repetition&) {
    prevent_cycles(position);
    return swept(position, 0).value_or(detail::Found()).move;
  }
}

std::optional<std::uint32_t> Inquiry::move_that_gets_and_ends(AnyPosition& position, Score need) {
  const Outcome outcome = decide_in_graph(position, need);
  return outcome.verdict == Verdict::Win ? outcome.move : std::nullopt;
}

std::optional<std::uint32_t> Inquiry::grundy(const AnyPosition& position) try {
  std::vector<AnyPosition::Pointer> parts;
  position.split(parts);
  std::uint32_t sum = 0;
  for (const auto& part : parts) {
    GrundySearch search(*part, std::nullopt);
    if (must_stop() || noted(engine_.solve(search)).verdict == Verdict::Unknown)
      return std::nullopt;
    sum ^= search.value();
  }
  return sum;
} catch (const search::Repetition&) {
  return std::nullopt;
}

std::size_t Inquiry::graph_bytes() const {
  return (knowledge_.graph ? knowledge_.graph->bytes() : 0) +
         (knowledge_.sweep ? knowledge_.sweep->bytes() : 0);
}

void Inquiry::within_limits(const std::function<void()>& work) {
  try {
    const LimitScope scope = engine_.scope(engine_.working_memory());
    work();
  } catch (const OutOfMemory&) {
    stop_reason_ = StopReason::Memory;
  } catch (const Interrupted&) {
    if (!must_stop()) // It is the game's own.
      throw;
  }
}

Outcome Inquiry::noted(Outcome outcome) {
  if (outcome.verdict == Verdict::Unknown)
    stop_reason_ = engine_.stop_reason();
  return outcome;
}

bool Inquiry::must_stop(std::size_t bytes) {
  if (engine_.expired())
    stop_reason_ = engine_.stop_reason();
  else if (bytes > 0 && !engine_.affords(bytes + graph_bytes()))
    stop_reason_ = StopReason::Memory;
  return stop_reason_ != StopReason::None;
}

bool Inquiry::go_on_without_sweep() {
  if (!is_too_large_to_sweep_ || stop_reason_ != StopReason::Memory)
    return false;
  stop_reason_ = StopReason::None;
  return true;
}

Statistics Inquiry::statistics() const {
  Statistics statistics = engine_.statistics();
  statistics.table_bytes += graph_bytes();
  return statistics;
}

} // namespace whowins::own
