#include "games/match.hpp"

#include "games/analyse.hpp"
#include "games/explain.hpp"

#include <fmt/core.h>

#include <unordered_set>

namespace whowins::games {

std::optional<Ending> Match::ending() const {
  if (any_move())
    return std::nullopt;
  return Ending{fmt::format("No {} is left for {}, so the game goes to {}.", vocabulary().play,
                            to_move().name, waiting().name),
                {Verdict::Lose}};
}

std::vector<std::string> Match::legal_moves() const {
  const std::vector<Move> all = moves();
  std::vector<std::string> names;
  for (MoveRow& row : rows(all, std::vector<Result>(all.size())))
    names.push_back(std::move(row.name));
  return names;
}

Report Match::analyse(const Question& question, search::Engine& engine) {
  Report report;
  Decision decision;
  const std::vector<double> opponent_chances = move_priors(engine);
  if (question.moves) {
    report.moves = judge_moves(*this, decision, opponent_chances, engine);
    if (std::ranges::any_of(*report.moves, &Result::open))
      report.progress = {
          list_rows("open moves, the most promising first", *report.moves, Verdict::Unknown)};
  } else {
    decision = choose({engine});
    if (decision.verdict == Verdict::Unknown && !opponent_chances.empty())
      decision.move = best_unrefuted(opponent_chances, engine);
  }
  if (question.resist && decision.verdict == Verdict::Lose && decision.move)
    decision.move = most_stubborn(*decision.move, engine);

  report.verdict = verdict_for().id == to_move().id ? decision.verdict : opposite(decision.verdict);
  report.method = method_name(decision.method);
  report.obstacle = decision.obstacle;
  if (decision.move)
    report.move = move_name(*decision.move);
  for (const Vertex member : decision.kernel)
    report.kernel.push_back(vertex_name(member));
  if (question.explain)
    explain(*this, decision, engine, report);
  return report;
}

// Returns the most promising move that is not known to lose. Each `decide_after` gets one node, so
// it costs little more than a table lookup.
Edge Match::best_unrefuted(std::vector<double> opponent_chances, search::Engine& engine) {
  const std::vector<Move> all = moves();
  for (std::size_t tries = 1;; ++tries) {
    const auto best = std::ranges::min_element(opponent_chances);
    const Edge move = all[best - opponent_chances.begin()].edge;
    if (tries == all.size() ||
        decide_after(move, {engine, 1, Grounds::None}).verdict != Verdict::Win)
      return move;
    *best = std::numeric_limits<double>::infinity();
  }
}

// In a lost position, returns the move after which a short search finds the smallest fraction of
// winning replies. It tries only the first moves, and the first replies to each.
Edge Match::most_stubborn(Edge fallback, search::Engine& engine) {
  static constexpr std::size_t most_tried = 40;
  const auto some_moves = [this] {
    std::vector<Move> some = moves();
    some.resize(std::min(some.size(), most_tried));
    return some;
  };
  const Budget short_search{engine, 1000, Grounds::None};
  std::pair<double, Edge> best{1, fallback};
  for (const Move move : some_moves()) {
    play(move.edge);
    const std::vector<Move> replies = some_moves();
    const auto wins = std::ranges::count_if(replies, [&](Move reply) {
      return engine.expired() || decide_after(reply.edge, short_search).verdict == Verdict::Lose;
    });
    undo();
    if (engine.expired())
      break;
    if (const auto count = static_cast<double>(replies.size());
        static_cast<double>(wins) < best.first * count)
      best = {static_cast<double>(wins) / count, move.edge};
  }
  return best.second;
}

GraphPicture Match::draw_with_kernel(Scene scene, const Report& grounds) {
  const std::unordered_set<std::string_view> kernel(grounds.kernel.begin(), grounds.kernel.end());
  for (Vertex vertex = 0; !kernel.empty() && vertex < scene.graph.order; ++vertex)
    if (kernel.contains(scene.node(vertex).label))
      scene.marked.push_back(vertex);
  GraphPicture picture = draw_scene(scene);
  if (!grounds.kernel.empty())
    picture.explain_marks(grounds.for_mover().verdict == Verdict::Win
                              ? "the trap that the winning move shuts"
                              : "the trap that holds the player to move");
  return picture;
}

std::optional<Edge> Match::any_move() const {
  const std::vector<Move> all = moves();
  return all.empty() ? std::nullopt : std::optional(all.front().edge);
}

Decision Match::decide(const Budget& budget) {
  return within_limits([&] { return solve(budget); });
}

Decision Match::decide_after(Edge move, const Budget& budget) {
  return within_limits([&] { return solve_after(move, budget); });
}

void Match::prove(search::Engine& engine, proof::Script& script) try {
  write_proof(engine, script);
} catch (...) {
  forget_solvers();
  throw;
}

Decision Match::solve_after(Edge move, const Budget& budget) {
  play(move);
  Decision decision = decide(budget);
  undo();
  return decision;
}

std::vector<MoveRow> Match::rows(std::span<const Move> moves,
                                 std::span<const Result> results) const {
  std::vector<MoveRow> rows;
  rows.reserve(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index)
    rows.push_back({results[index], move_name(moves[index].edge), moves[index].count});
  return rows;
}

Decision Match::choose(const Budget& budget) {
  Decision decision = decide(budget);
  if (!decision.move)
    decision.move = any_move();
  return decision;
}

} // namespace whowins::games
