#include "games/dance/dance.hpp"

#include "base/text/strings.hpp"
#include "games/dance/rules/battle_reader.hpp"
#include "geography/undirected/undirected_edge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace whowins::games {
namespace {

using MoveSet = HashSet<Vertex>;

/// The moves that some turn has used. Stops early once there are more than `most`.
MoveSet touched_moves(const rules::Battle& battle, std::size_t most = SIZE_MAX) {
  MoveSet touched{battle.turns().front().from};
  for (const Edge turn : battle.turns())
    if (touched.insert(turn.to); touched.size() > most)
      break;
  return touched;
}

/// Returns the touched moves and the first `fresh` untouched ones, in ascending order.
std::vector<Vertex> with_fresh_moves(const MoveSet& touched, Vertex move_count, std::size_t fresh) {
  std::vector<Vertex> moves(touched.begin(), touched.end());
  for (Vertex move = 0; move < move_count && moves.size() < touched.size() + fresh; ++move)
    if (!touched.contains(move))
      moves.push_back(move);
  std::ranges::sort(moves);
  return moves;
}

} // namespace

std::string Dance::situation() const {
  if (!battle_.token())
    return "No turn has been taken, so you open the battle, with any pair.";
  return fmt::format("After {} it is {} turn, and it must start with move {}.",
                     text::counted(battle_.turns().size(), "turn"),
                     battle_.your_turn() ? "your" : "your opponent's", *battle_.token());
}

Picture Dance::picture(const Report& grounds) const {
  constexpr std::size_t most_shown = 20;
  MoveSet latest;
  for (std::size_t turn = battle_.turns().size(); turn-- > 0 && latest.size() < most_shown - 2;)
    latest.insert({battle_.turns()[turn].to, battle_.turns()[turn].from});
  const std::vector<Vertex> shown =
      with_fresh_moves(latest, battle_.move_count(), most_shown - latest.size());
  Graph pairs{static_cast<Vertex>(shown.size())};
  for (Vertex a = 0; a < pairs.order; ++a)
    for (Vertex b = a; b < pairs.order; ++b)
      pairs.edges.push_back(shown[b] == battle_.token() ? Edge{b, a} : Edge{a, b});

  const auto node = [&](Vertex place) {
    return GraphPicture::Node{vertex_name(shown[place]), shown[place] == battle_.token()};
  };
  const auto describe = [&](EdgeId, Edge& ends, GraphPicture::Link& link) {
    const Edge turn{shown[ends.from], shown[ends.to]};
    link.used = battle_.used(turn);
    if (!link.used && turn.from == battle_.token().value_or(turn.from))
      link.move = move_name(turn);
  };
  GraphPicture picture = draw_with_kernel({pairs, {}, node, describe}, grounds);
  if (shown.size() < battle_.move_count())
    picture.caption = fmt::format("Only {} of {} moves are shown. {}", shown.size(),
                                  battle_.move_count(), picture.caption);
  return picture;
}

std::string Dance::enter(std::string_view typed) {
  constexpr std::string_view separators = " \t,;()[]";
  std::vector<Vertex> moves;
  for (std::size_t at = 0;
       (at = typed.find_first_not_of(separators, at)) != std::string_view::npos;) {
    const auto [end, error] =
        std::from_chars(&typed[at], typed.data() + typed.size(), moves.emplace_back());
    if (error != std::errc() || moves.back() >= battle_.move_count())
      throw InputError(fmt::format("a turn is two moves from 0 to {}, but found {}",
                                   battle_.move_count() - 1, text::quote(typed)));
    at = static_cast<std::size_t>(end - typed.data());
  }
  if (moves.size() == 1 && battle_.token())
    moves.insert(moves.begin(), *battle_.token());
  if (moves.size() != 2)
    throw InputError("a turn is two moves, such as " + move_name(*any_move()));
  const Edge turn{moves[0], moves[1]};
  if (const auto cause = battle_.objection(turn))
    throw InputError(*cause);
  play(turn);
  return move_name(turn);
}

std::string Dance::move_name(Edge move) const {
  return fmt::format("{} {}", move.from, move.to);
}

std::vector<Match::Move> Dance::openings() const {
  const std::uint64_t count = battle_.move_count();
  if (count > most_listed_moves)
    return {{{0, 0}, count}, {{0, 1}, count * (count - 1)}};
  std::vector<Move> moves;
  for (Vertex from = 0; from < count; ++from)
    for (Vertex to = 0; to < count; ++to)
      moves.push_back({{from, to}});
  return moves;
}

std::vector<Match::Move> Dance::moves() const {
  if (!battle_.token())
    return openings();
  const Vertex count = battle_.move_count();
  const bool huge = count > most_listed_moves;
  const MoveSet touched = touched_moves(battle_);
  std::vector<Move> moves;
  for (const Vertex to : with_fresh_moves(touched, count, huge ? 1 : count))
    if (const Edge turn{*battle_.token(), to}; !battle_.used(turn))
      moves.push_back({turn, huge && !touched.contains(to) ? count - touched.size() : 1});
  return moves;
}

std::optional<Edge> Dance::any_move() const {
  for (Edge turn{battle_.token().value_or(0), 0}; turn.to < battle_.move_count(); ++turn.to)
    if (!battle_.used(turn))
      return turn;
  return std::nullopt;
}

std::vector<MoveRow> Dance::move_groups() const {
  std::vector<MoveRow> groups;
  for (const auto [turn, count] : moves())
    if (count > 1)
      groups.push_back({{}, move_name(turn), count});
  return groups;
}

void Dance::play(Edge move) {
  battle_.play(move);
  spent_.add_last_turn(battle_);
}

void Dance::undo() {
  spent_.remove_last_turn(battle_);
  battle_.undo();
}

// Looks for a kernel in a reduced graph. Untouched moves are twins and have a loop, so none of them
// is in a kernel, and two can stand for them all: one to move to, and one that stays untouched.
Decision Dance::decide_on_touched_moves() const {
  constexpr std::size_t most_touched = 1000;
  const MoveSet touched = touched_moves(battle_, most_touched);
  if (touched.size() > most_touched)
    return {};
  const std::vector<Vertex> moves = with_fresh_moves(touched, battle_.move_count(), 2);
  const auto token = static_cast<Vertex>(std::ranges::find(moves, battle_.token()) - moves.begin());
  Decision decision = geography::decide_by_kernel(battle_.remaining(moves), token);
  decision.rename(moves);
  return decision;
}

Decision Dance::decide_on_all_moves(const Budget& budget) const {
  if (battle_.unused_pairs() > rules::Battle::most_listed_pairs) {
    Decision open;
    open.obstacle = fmt::format("no theorem applies, and the search takes at most {} unused pairs",
                                rules::Battle::most_listed_pairs);
    return open;
  }
  return geography::UndirectedEdgeSolver(battle_.remaining()).decide(*battle_.token(), budget);
}

Decision Dance::solve(const Budget& budget) {
  if (battle_.move_count() == 0)
    return {Verdict::Lose, Method::Rules};
  if (!battle_.token())
    return {Verdict::Win, Method::Kernel, Edge{0, 0}, {0}};
  Decision decision = spent_.decide(battle_);
  if (!decision.settled())
    decision = decide_on_touched_moves();
  return decision.settled() ? decision : decide_on_all_moves(budget);
}

std::string Dance::fingerprint() const {
  return rules::fingerprint(battle_);
}

std::optional<std::string> Dance::restated_input() const {
  return battle_.turns().size() == turns_read_ ? std::nullopt : std::optional(battle_text(battle_));
}

void Dance::write_proof(search::Engine& engine, proof::Script& script) {
  if (battle_.move_count() == 0) {
    script.step("done");
    return;
  }
  Decision decision = battle_.token() ? spent_.decide(battle_) : solve({engine});
  const bool by_spent_moves = decision.settled();
  if (!by_spent_moves)
    decision = decide_on_touched_moves();
  if (!decision.settled()) {
    geography::UndirectedEdgeSolver(battle_.remaining()).prove(*battle_.token(), engine, script);
  } else if (by_spent_moves || battle_.unused_pairs() > rules::Battle::most_listed_pairs) {
    // An untouched move joins all moves outside the kernel into one component. That is either
    // looped or even, so one of the two proof steps that need no graph applies.
    if (decision.verdict == Verdict::Win)
      script.step("turn", decision.move->ends());
    if (by_spent_moves)
      script.step("spent");
    else
      script.step("even", decision.kernel);
  } else {
    geography::write_kernel(decision, script);
  }
}

} // namespace whowins::games
