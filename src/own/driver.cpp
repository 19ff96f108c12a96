#include "own/driver.hpp"

#include "own/api/shared_forms.hpp"
#include "own/partisan/form_search.hpp"
#include "own/partisan/sum_search.hpp"
#include "own/search/game_cursor.hpp"
#include "own/search/score_search.hpp"
#include "own/sums/grundy_worker.hpp"
#include "search/repetition.hpp"

namespace whowins::own {
namespace {

/// Probes save work by cutoffs, and waste it by searching a position again for another need. A
/// sweep does neither, and which is quicker cannot be told in advance. Let v be how often the
/// probes have searched each position, on average. They run alone while v is at most 3, and most
/// never get further. After that, the sweep gets v² nodes for each of theirs.
///
/// A whole sweep takes S nodes, which is at least the number of distinct positions. So it is done
/// by the time that the probes have taken 3 S + S / 9, and no game costs much more than 4 S.
search::NodeBudget nodes_due_to_sweep(const ScoreSearch& probes) {
  const auto positions = static_cast<double>(probes.distinct_positions() + 1);
  const auto nodes = static_cast<double>(probes.nodes());
  // Probes that the table answers at once meet no new position, and should not start a sweep.
  const double head_start = 3 * positions + 64;
  const double visits = nodes / positions;
  const double due = visits * visits * (nodes - head_start);
  return static_cast<search::NodeBudget>(std::clamp(due, 0.0, 1e18));
}

} // namespace

/// Runs a search or a cursor. The result is empty if it meets a cycle, so that the caller
/// can turn to another method.
template <class Root>
std::optional<Outcome> Driver::run(Root&& root, search::NodeBudget max_nodes) try {
  const Outcome outcome = engine_.solve(root, max_nodes);
  if (outcome.verdict == Verdict::Unknown)
    query_.set_stop_reason(engine_.stop_reason());
  return outcome;
} catch (const search::Repetition&) {
  return std::nullopt;
}

Outcome Driver::decide(AnyPosition& position, Goal goal) {
  if (const Verdict given = position.verdict(); given != Verdict::Unknown)
    return {given};
  const std::uint32_t moves = position.list_moves();
  if (moves == 0)
    return {verdict_without_moves(query_.is_misere())};
  std::optional<Outcome> outcome;
  if (!knowledge_.graph || !knowledge_.graph->contains(position.key(scratch_)))
    outcome = position.traits().has_parts && !query_.is_misere()
                  ? search_sum(position)
                  : search_whole(position, moves, goal);
  return outcome ? *outcome : retrograde(position);
}

std::optional<Outcome> Driver::search_sum(AnyPosition& position) {
  if (position.traits().is_partisan)
    return run(SumSearch(position, engine_));
  // The hint `parts` may give other games of the same value, whose moves are not this position's.
  std::vector<AnyPosition::Pointer> parts;
  if (position.traits().lists_parts)
    position.split(parts);
  else
    parts.push_back(position.clone());
  const std::optional<std::uint32_t> value = sweep_parts(parts);
  if (!value)
    return run(GrundySearch(position, GrundyGoal::Verdict));
  if (value == 0)
    return Outcome{Verdict::Lose, 0};
  const Sweep& sweep = *knowledge_.part_sweep;
  const Sweep::Index index = parts.size() == 1 ? sweep.expander().find(*parts[0]) : Expander::none;
  return Outcome{Verdict::Win, sweep.best_move(index, position)};
}

/// A game on heaps has few parts, with many moves each. A sweep of plain values settles those far
/// sooner than a search would, which pays for each move to leave some parts out. So it goes first,
/// with a budget that such a game does not reach. Once it has reached that, it is given up.
std::optional<std::uint32_t> Driver::sweep_parts(std::span<const AnyPosition::Pointer> parts) try {
  if (parts.empty() || !parts[0]->traits().has_plain_identity || knowledge_.is_part_sweep_given_up)
    return std::nullopt;
  std::unique_ptr<Sweep> sweep = std::move(knowledge_.part_sweep);
  if (!sweep)
    sweep = std::make_unique<Sweep>(engine_, parts[0]->make_expander(true), Sweep::Plan{});
  for (const AnyPosition::Pointer& part : parts)
    if (const Sweep::Index root = sweep->expander().add(*part);
        !sweep->run(root, 1024) && !sweep->run(root, 32 * sweep->longest_list())) {
      knowledge_.is_part_sweep_given_up = !query_.must_stop();
      return std::nullopt;
    }
  return (knowledge_.part_sweep = std::move(sweep))->grundy(parts);
} catch (const search::Repetition&) {
  knowledge_.is_part_sweep_given_up = true;
  return std::nullopt;
} catch (const OutOfMemory&) {
  knowledge_.is_part_sweep_given_up = true;
  return std::nullopt;
}

// A later question often lies one step beyond what is known. Ordering its moves would list those of
// every child, which costs more than trying them in turn. So that is tried first, for about as many
// nodes as the ordering would take. If the table has the answer, it mostly has the move too.
std::optional<Outcome> Driver::search_whole(const AnyPosition& position, std::uint32_t moves,
                                            Goal goal) {
  const BoundsTable<false>& known = BoundsTables::of(engine_).verdicts;
  const bool is_later = goal == Goal::NextQuestion && engine_.nodes() > 0 && known.bytes() > 0;
  const auto probe = [&](Score need) {
    if (is_later && !position.traits().has_estimate &&
        !known.view().find(position.key(scratch_)).bounds.settle(need)) {
      const std::optional<Outcome> outcome =
          run(ProbeSearch(position, {Scale::Verdicts, need, query_.is_misere(), true}, engine_),
              64 + 2 * search::NodeBudget{moves});
      if (!outcome || outcome->verdict != Verdict::Unknown || query_.must_stop())
        return outcome;
    }
    return run(GameCursor(position, query_.is_misere(), need, &BoundsTables::of(engine_)));
  };
  // If only a cycle can draw, a position that is not won is lost. The traits are read again after a
  // probe, which may have met the first position that has a verdict().
  const auto may_draw = [&] { return position.traits().may_draw(); };
  if (goal != Goal::DrawOrBetter || !may_draw()) {
    const std::optional<Outcome> win = probe(1);
    const bool is_refuted = win && win->verdict == Verdict::Lose;
    if (!is_refuted || !may_draw())
      return win;
  }
  std::optional<Outcome> draw = probe(0);
  if (draw && draw->verdict == Verdict::Win)
    draw->verdict = Verdict::Draw;
  return draw;
}

// An exception from the game may leave a node half expanded. The graph is taken out of the
// knowledge while it runs, so that it is destroyed in that case.
Outcome Driver::retrograde(AnyPosition& position, Score need) {
  std::unique_ptr<PositionGraph> graph = std::move(knowledge_.graph);
  if (!graph)
    graph = std::make_unique<PositionGraph>(engine_, query_.is_misere());
  const Outcome outcome = graph->solve(position, need);
  knowledge_.graph = std::move(graph);
  if (outcome.verdict == Verdict::Unknown)
    query_.set_stop_reason(engine_.stop_reason());
  return outcome;
}

ProbeResult Driver::exact_score(AnyPosition& position, Bounds bounds,
                                search::NodeBudget max_nodes) {
  if (const Verdict over = verdict_if_over(position, query_.is_misere()); over != Verdict::Unknown)
    return {final_score(exact_scale(position), over)};
  if (const auto known = known_to_sweep(position))
    return *known;

  const std::uint64_t nodes_before = engine_.nodes();
  const auto nodes_left = [&] {
    return max_nodes - std::min(max_nodes, engine_.nodes() - nodes_before);
  };
  ScoreSearch probes(position, bounds, query_.is_misere(), engine_);
  search::NodeBudget given_to_sweep = 0;
  while (!probes.result().score && !query_.must_stop() && nodes_left() > 0) {
    if (!probes.advance(nodes_left())) {
      // The probes have met a cycle, or are out of memory, so only the sweep is left.
      const auto swept = max_nodes == search::unlimited_nodes ? sweep_to_the_end(position)
                                                              : sweep(position, nodes_left());
      return swept.value_or(probes.result());
    }
    const search::NodeBudget due = nodes_due_to_sweep(probes);
    if (probes.result().score || due <= given_to_sweep)
      continue;
    if (const auto swept =
            try_sweep(position, std::min(due - std::exchange(given_to_sweep, due), nodes_left())))
      return *swept;
  }
  return probes.result();
}

std::optional<ProbeResult> Driver::known_to_sweep(AnyPosition& position) const {
  if (!knowledge_.sweep)
    return std::nullopt;
  const Sweep& kept = *knowledge_.sweep;
  const Sweep::Index index = kept.expander().find(position);
  const std::optional<Score> score = kept.score(index);
  return score ? std::optional(ProbeResult{score, kept.best_move(index, position)}) : std::nullopt;
}

/// Gives the sweep that many nodes, and returns its result if it has then settled the position.
/// Like the graph, it is taken out while it runs, so that an exception destroys it.
std::optional<ProbeResult> Driver::sweep(AnyPosition& position, search::NodeBudget max_nodes) try {
  if (is_sweep_too_large_)
    return std::nullopt;
  std::unique_ptr<Sweep> running = std::move(knowledge_.sweep);
  if (!running)
    running = std::make_unique<Sweep>(
        engine_, position.make_expander(false),
        Sweep::Plan{.scale = exact_scale(position), .misere = query_.is_misere()});
  running->run(running->expander().add(position), max_nodes);
  knowledge_.sweep = std::move(running);
  return known_to_sweep(position);
} catch (const OutOfMemory&) {
  is_sweep_too_large_ = true; // The probes may still fit.
  return std::nullopt;
}

/// Like `sweep`, for one that runs beside probes. They may still find the score of a game that a
/// sweep refuses, so the refusal only ends the sweeping.
std::optional<ProbeResult> Driver::try_sweep(AnyPosition& position,
                                             search::NodeBudget max_nodes) try {
  return has_met_endless_gain_ ? std::nullopt : sweep(position, max_nodes);
} catch (const EndlessGain&) {
  has_met_endless_gain_ = true;
  return std::nullopt;
}

/// For a position that no other method can score. If this fails, the query stops, or it throws
/// `EndlessGain`.
std::optional<ProbeResult> Driver::sweep_to_the_end(AnyPosition& position) {
  const std::optional<ProbeResult> result = sweep(position, search::unlimited_nodes);
  if (!result && !query_.must_stop())
    query_.set_stop_reason(StopReason::Memory);
  return result;
}

std::optional<std::uint32_t> Driver::grundy(const AnyPosition& position) {
  std::vector<AnyPosition::Pointer> parts;
  position.split(parts);
  if (const std::optional<std::uint32_t> swept = sweep_parts(parts))
    return swept;
  std::uint32_t sum = 0;
  for (const auto& part : parts) {
    GrundySearch search(*part, GrundyGoal::Value);
    if (query_.must_stop() || run(search).value_or(Outcome()).verdict == Verdict::Unknown)
      return std::nullopt;
    sum ^= search.value();
  }
  return sum;
}

std::optional<CanonicalForm> Driver::canonical_form(const AnyPosition& position) {
  FormSearch search(position, engine_);
  if (!run(search))
    throw std::invalid_argument("whowins: this game has no canonical form, since a position can "
                                "repeat, if need be by several moves of one side in a row");
  if (search.form() == nullptr)
    return std::nullopt;
  return exported(search.form(), PartisanCache::of(engine_).forms);
}

void Driver::prevent_cycles(AnyPosition& position) {
  if (position.traits().has_gain)
    sweep_to_the_end(position);
  else
    retrograde(position);
}

std::optional<std::uint32_t> Driver::move_that_gets(AnyPosition& position, Score need) {
  if (const auto known = known_to_sweep(position))
    return known->move;
  ProbeSearch probe(position, {Scale::Points, need, query_.is_misere()}, engine_);
  if (const std::optional<Outcome> outcome = run(probe))
    return outcome->verdict == Verdict::Win ? outcome->move : std::nullopt;
  return sweep_to_the_end(position).value_or(ProbeResult()).move;
}

std::optional<std::uint32_t> Driver::move_that_gets_and_ends(AnyPosition& position, Score need) {
  const Outcome outcome = retrograde(position, need);
  return outcome.verdict == Verdict::Win ? outcome.move : std::nullopt;
}

} // namespace whowins::own
