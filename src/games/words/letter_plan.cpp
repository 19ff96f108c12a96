#include "games/words/letter_plan.hpp"

namespace whowins::games {
namespace {

Adjacency users_in(const rules::WordChain& chain) {
  Graph links{chain.list().letter_count(), {}, true};
  for (const Vertex letter : polled(links.order))
    for (const Vertex follower : chain.followers(letter))
      if (follower != no_vertex)
        links.edges.push_back({follower, letter});
  return Adjacency(links);
}

} // namespace

LetterPlan::LetterPlan(const rules::WordChain& chain)
    : chain_(chain), unsaid_(chain.unsaid().graph), outgoing_(unsaid_),
      incoming_(Adjacency::incoming(unsaid_)), users_(users_in(chain)), letters_(unsaid_.order),
      is_answered_(unsaid_.size()) {
  for (const Vertex letter : polled(unsaid_.order))
    for (const Adjacency::Link user : users_[letter])
      ++letters_[user.to].pending;
  for (const EdgeId arc : polled(unsaid_.size()))
    letters_[unsaid_.edges[arc].from].pending += has_surplus(arc) ? 1 : 0;
  // Each letter was counted among its own followers, but need not wait for itself.
  for (const Vertex letter : polled(unsaid_.order))
    release(letter);
  while (!events_.empty()) {
    poll_deadline(8);
    const auto [cost, letter, word] = events_.top();
    events_.pop();
    if (word == closing)
      close(letter);
    else if (!letters_[letter].ready)
      win(letter, {static_cast<Vertex>(word >> 32U), static_cast<Vertex>(word)}, cost);
  }
}

std::uint32_t LetterPlan::count(Edge ends) const {
  const auto arc = std::ranges::lower_bound(unsaid_.edges, ends.code(), {}, &Edge::code);
  return arc != unsaid_.edges.end() && *arc == ends
             ? unsaid_.count(static_cast<EdgeId>(arc - unsaid_.edges.begin()))
             : 0;
}

double LetterPlan::plan_ways_out(Vertex letter) {
  double total = 0;
  for (const auto [to, arc] : polled(outgoing_[letter])) {
    const State& target = letters_[to];
    // The target's ready word may cost less to learn than the answers. An odd loop does not
    // qualify, since a second visit would find it used up.
    const bool prefers_ready =
        target.ready && target.ready->to != target.ready->from && target.cost < unsaid_.count(arc);
    is_answered_[arc] = !has_surplus(arc) && !prefers_ready;
    total += is_answered_[arc] ? unsaid_.count(arc) : target.cost;
  }
  for (const Vertex follower : chain_.followers(letter))
    total += follower == no_vertex || follower == letter ? 0 : letters_[follower].cost;
  return total;
}

void LetterPlan::release(Vertex letter) {
  if (--letters_[letter].pending == 0)
    events_.emplace(plan_ways_out(letter), letter, closing);
}

void LetterPlan::close(Vertex letter) {
  State& state = letters_[letter];
  state.is_closed = true;
  state.cost = plan_ways_out(letter);
  if (const Edge loop{letter, letter}; count(loop) % 2 == 1) {
    for (const Adjacency::Link user : users_[letter])
      events_.emplace(state.cost, user.to, loop.code());
    win(letter, loop, state.cost);
    return;
  }
  for (const Adjacency::Link user : users_[letter])
    if (user.to != letter)
      release(user.to);
  for (const auto [from, arc] : polled(incoming_[letter]))
    for (const Adjacency::Link user :
         has_surplus(arc) ? users_[from] : std::span<const Adjacency::Link>())
      events_.emplace(state.cost + 1, user.to, unsaid_.edges[arc].code());
}

void LetterPlan::win(Vertex letter, Edge word, double cost) {
  letters_[letter].ready = word;
  letters_[letter].cost = cost;
  for (const auto [from, arc] : polled(incoming_[letter]))
    if (has_surplus(arc))
      release(from);
}

LetterPlan::Subplan LetterPlan::subplan_from(std::vector<Vertex> lost) const {
  Subplan subplan;
  std::vector<bool> is_listed(unsaid_.order);
  std::vector<bool> is_ready(unsaid_.order);
  while (!lost.empty()) {
    const Vertex letter = lost.back();
    lost.pop_back();
    if (letter == no_vertex || is_listed[letter])
      continue;
    is_listed[letter] = true;
    subplan.closed.push_back(letter);
    std::ranges::copy(chain_.followers(letter), std::back_inserter(lost));
    for (const auto [to, arc] : polled(outgoing_[letter])) {
      if (is_answered_[arc]) {
        // If this letter's ready word is a loop, the opponent may have come here by one of the
        // answers, so a spare one must be known.
        const Edge way_out = unsaid_.edges[arc];
        const bool has_spare = letters_[letter].ready && letters_[to].is_closed &&
                               count(way_out.reversed()) > unsaid_.count(arc);
        subplan.answers.push_back({way_out, unsaid_.count(arc) + (has_spare ? 1 : 0)});
        subplan.words += subplan.answers.back().count;
      } else if (!is_ready[to]) {
        is_ready[to] = true;
        subplan.won.push_back(to);
        subplan.words += letters_[to].ready->is_loop() ? 0 : 1;
        lost.push_back(letters_[to].ready->to);
      }
    }
  }
  std::ranges::sort(subplan.closed, polled_less);
  std::ranges::sort(subplan.won, polled_less);
  std::ranges::sort(subplan.answers, polled_less,
                    [](const AnsweredArc& answer) { return answer.way_out.code(); });
  return subplan;
}

} // namespace whowins::games
