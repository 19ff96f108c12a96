#include "own/tables/sweep.hpp"

#include "search/repetition.hpp"

#include <numeric>
#include <queue>

namespace whowins::own {
namespace {

constexpr std::size_t allocation_overhead = 16;

} // namespace

std::string_view grundy_objection(const AnyPosition::Traits& game, bool misere) {
  return misere             ? "it is for normal play, and not for misere play"
         : game.is_partisan ? "it is for an impartial game; a partisan one has a canonical form"
         : game.has_verdict ? "it is for a game without verdict()"
         : game.has_gain    ? "it is for a game without gain()"
         : game.has_player  ? "it is for a game without player()"
                            : "";
}

bool Sweep::run(const AnyPosition& root, search::NodeBudget max_nodes) {
  const Index index = find_or_add(root);
  if (depth_ == 0 || frames_.front().node != index) {
    // The last run was for another root, so the nodes that it left open start afresh.
    for (const Index abandoned : polled(std::exchange(open_, {})))
      nodes_[abandoned] = {nodes_[abandoned].key};
    depth_ = 0;
    arcs_.clear();
    grundies_.clear();
    if (AnyPosition::Pointer start = root.clone_for_search(); nodes_[index].state == State::New)
      enter(index, start);
  }
  const std::uint64_t nodes_before = engine_.nodes();
  for (std::uint64_t steps = 0; depth_ > 0; ++steps) {
    if (steps % 256 == 255)
      require_memory();
    if (engine_.nodes() - nodes_before >= max_nodes ||
        ((steps % 256 == 255 || engine_.nodes_left() == 0) && engine_.expired()))
      return false;
    poll_deadline(steps_per_call);
    advance(frames_[depth_ - 1]);
  }
  return true;
}

// The arcs count three times, for the copies that `settle_cycles` makes of them.
std::size_t Sweep::bytes() const {
  return nodes_.size() * sizeof(Node) + index_.bytes() + kept_bytes_ + most_path_bytes_ +
         3 * arcs_.capacity() * sizeof(Arc) + grundies_.capacity() * sizeof(std::uint32_t);
}

// The index keeps at least two slots for each node, and finds a slot by 32 bits of the key.
void Sweep::require_memory() {
  if (!engine_.affords(bytes()) || nodes_.size() > KeyIndex::none / 4)
    throw OutOfMemory();
}

// Two positions may encode alike and differ only in their verdict(), so that is mixed into the key.
Key Sweep::key_of(const AnyPosition& position) const {
  return position.key(scratch_) ^ Key { 0, static_cast<std::uint64_t>(position.verdict()) };
}

Sweep::Index Sweep::find(const AnyPosition& position) const {
  return find(key_of(position));
}

Sweep::Index Sweep::find_or_add(const AnyPosition& position) {
  const Key key = key_of(position);
  if (const Index known = find(key); known != KeyIndex::none)
    return known;
  if (plan_.keeps_positions) {
    kept_bytes_ += sizes_.of_position(position) + allocation_overhead;
    require_memory();
  }
  const auto index = static_cast<Index>(nodes_.size());
  index_.add(key, index);
  Node& node = nodes_.emplace_back(Node{key});
  if (plan_.keeps_positions)
    positions_.push_back(position.clone());
  if (const Verdict given = position.verdict(); given != Verdict::Unknown) {
    node.score = final_score(plan_.scale, given);
    settle(node);
  }
  return index;
}

/// Swaps the position into a new frame, which leaves the caller a used one to overwrite, or null.
void Sweep::enter(Index index, AnyPosition::Pointer& position) {
  const std::uint32_t moves = position->list_moves();
  // A frame holds its position, and the one that its current move leads to.
  const std::size_t path_bytes =
      (depth_ == 0 ? 0 : frames_[depth_ - 1].path_bytes) + sizeof(Frame) +
      2 * (sizes_.of_position(*position) + allocation_overhead) + sizes_.of_moves(*position, moves);
  if (path_bytes > most_path_bytes_) {
    most_path_bytes_ = path_bytes;
    require_memory();
  }
  Frame& frame = depth_++ < frames_.size() ? frames_[depth_ - 1] : frames_.emplace_back();
  engine_.count_nodes(1);
  frame.path_bytes = path_bytes;
  Node& node = nodes_[index];
  node.state = State::Open;
  node.order = frame.lowlink = static_cast<std::uint32_t>(open_.size());
  if (moves == 0)
    node.score = final_score(plan_.scale, plan_.misere ? Verdict::Win : Verdict::Lose);
  open_.push_back(index);
  frame.position.swap(position);
  frame.node = index;
  frame.move = 0;
  frame.moves = moves;
  frame.first_arc = arcs_.size();
  frame.first_grundy = grundies_.size();
  frame.part = frame.part_count = 0;
}

/// Follows the next move, or the next part of the current one.
void Sweep::advance(Frame& frame) {
  if (frame.part == frame.part_count) {
    if (frame.move == frame.moves)
      return leave();
    frame.part = frame.sum = 0;
    if (plan_.splits) {
      frame.part_count = frame.position->split_after(frame.move++, frame.parts);
    } else {
      frame.parts.resize(frame.part_count = 1);
      frame.effect = frame.position->apply(frame.move++, frame.parts[0]);
    }
    if (frame.part_count == 0)
      return grundies_.push_back(0);
  }
  const Index child = find_or_add(*frame.parts[frame.part]);
  if (nodes_[child].state == State::New)
    enter(child, frame.parts[frame.part]);
  else
    back_up(frame, child, nodes_[child].order);
}

/// Takes in a child, which is either settled or in the frame's own component.
void Sweep::back_up(Frame& frame, Index child, std::uint32_t lowlink) {
  const Node& after = nodes_[child];
  if (after.state == State::Settled) {
    Score& best = nodes_[frame.node].score;
    best = std::max(best, score_before(plan_.scale, frame.effect, after.score));
  } else if (plan_.splits) {
    throw search::Repetition{};
  } else if (frame.effect.gain != 0) {
    const std::string move = frame.position->show(frame.move - 1);
    throw EndlessGain(
        "whowins: points can be gained for ever, since play can return to a move that has a gain" +
        (move.empty() ? "" : ": " + move));
  } else {
    frame.lowlink = std::min(frame.lowlink, lowlink);
    arcs_.push_back({frame.node, child, frame.effect.keeps_turn});
  }
  frame.sum = after.grundy == no_grundy ? no_grundy : frame.sum ^ after.grundy;
  if (++frame.part == frame.part_count)
    grundies_.push_back(frame.sum);
}

/// Leaves the top frame, and settles its component if it is that component's root.
void Sweep::leave() {
  const Frame& frame = frames_[--depth_];
  frame.position->forget_moves();
  Node& node = nodes_[frame.node];
  if (frame.lowlink == node.order && arcs_.size() > frame.first_arc) {
    settle_cycles(node.order, frame.first_arc);
  } else if (frame.lowlink == node.order) {
    // It is a component by itself. Its Grundy value is the mex: the least that no option has.
    const std::span options = std::span(grundies_).subspan(frame.first_grundy);
    reached_.assign(options.size() + 1, false);
    for (const std::uint32_t value : options)
      if (value < options.size())
        reached_[value] = true;
    if (std::ranges::find(options, no_grundy) == options.end())
      node.grundy = static_cast<std::uint32_t>(std::ranges::find(std::as_const(reached_), false) -
                                               reached_.cbegin());
    if (plan_.splits)
      node.score = node.grundy != 0 ? 1 : -1;
    settle(node);
    open_.pop_back();
  }
  grundies_.resize(frame.first_grundy);
  if (depth_ > 0)
    back_up(frames_[depth_ - 1], frame.node, frame.lowlink);
}

void Sweep::settle(Node& node) {
  node.state = State::Settled;
  node.order = settled_++;
}

// Retrograde analysis. No move within a component raises the absolute value of a score, so scores
// are backed up in order of falling absolute value, as in Dijkstra's algorithm. A node takes the
// first positive one that reaches it, or else the last of all. A node that is left over is worth 0,
// since its player can stay in the component, or make a move that is worth 0.
void Sweep::settle_cycles(std::size_t first_member, std::size_t first_arc) {
  const std::span members = std::span(open_).subspan(first_member);
  const std::span arcs = std::span(arcs_).subspan(first_arc);
  const auto place_of = [&](Index index) { return nodes_[index].order - first_member; };
  std::vector<std::uint32_t> unsettled_moves(members.size());
  // A counting sort groups the arcs by their child.
  std::vector<std::size_t> arcs_in(members.size() + 2);
  for (const Arc& arc : polled(arcs)) {
    ++unsettled_moves[place_of(arc.parent)];
    ++arcs_in[place_of(arc.child) + 2];
  }
  std::partial_sum(arcs_in.begin(), arcs_in.end(), arcs_in.begin());
  std::vector<Arc> by_child(arcs.size());
  for (const Arc& arc : polled(arcs))
    by_child[arcs_in[place_of(arc.child) + 1]++] = arc;

  std::priority_queue<std::tuple<Score, Score, Index>>
      options; // Each is |worth|, worth, and the mover's node.
  // All of a node's moves that leave the component count as one, which is worth the best of them.
  for (const Index member : polled(members))
    if (const Score exit = std::exchange(nodes_[member].score, 0); exit != -unbounded) {
      ++unsettled_moves[place_of(member)];
      options.emplace(std::abs(exit), exit, member);
    }
  while (!options.empty()) {
    poll_deadline(8);
    const auto [size, score, index] = options.top();
    options.pop();
    if (size == 0 || nodes_[index].state == State::Settled ||
        (score < 0 && --unsettled_moves[place_of(index)] > 0))
      continue;
    const std::size_t place = place_of(index);
    nodes_[index].score = score;
    settle(nodes_[index]);
    for (const Arc& arc :
         polled(std::span(by_child).subspan(arcs_in[place], arcs_in[place + 1] - arcs_in[place]))) {
      const Score before = score_before(plan_.scale, {0, arc.keeps_turn}, score);
      options.emplace(std::abs(before), before, arc.parent);
    }
  }
  for (const Index member : members)
    if (nodes_[member].state != State::Settled)
      settle(nodes_[member]);
  open_.resize(first_member);
  arcs_.resize(first_arc);
}

std::optional<Score> Sweep::score(Index index) const {
  return index != KeyIndex::none && nodes_[index].state == State::Settled
             ? std::optional(nodes_[index].score)
             : std::nullopt;
}

Row<std::uint32_t> Sweep::row(Index index) const {
  const Node& node = nodes_[index];
  const std::string_view objection = grundy_objection(position(index).traits(), plan_.misere);
  if (node.state != State::Settled)
    return {.grundy_missing = objection.empty() ? grundy_at_limit : objection};
  Row<std::uint32_t> row{.verdict = detail::verdict_of(node.score), .grundy_missing = objection};
  if (plan_.scale == Scale::Points)
    row.value = node.score;
  else if (node.score != 0 && !plan_.splits)
    row.length = detail::won_now - std::abs(node.score);
  if (row.grundy_missing.empty() && node.grundy == no_grundy)
    row.grundy_missing = grundy_with_cycle;
  if (row.grundy_missing.empty())
    row.grundy = node.grundy;
  return row;
}

std::uint32_t Sweep::grundy_after(const AnyPosition& position, std::uint32_t move) const {
  std::vector<AnyPosition::Pointer> parts;
  position.split_after(move, parts);
  std::uint32_t sum = 0;
  for (const AnyPosition::Pointer& part : parts) {
    const Index index = find(*part);
    if (!score(index))
      return no_grundy;
    sum ^= nodes_[index].grundy;
  }
  return sum;
}

std::optional<std::uint32_t> Sweep::best_move(AnyPosition& position) const {
  if (!score(find(position)) || position.verdict() != Verdict::Unknown)
    return std::nullopt;
  std::optional<std::uint32_t> best;
  std::pair<Score, Score> best_rank; // Its score, and then how early it was settled.
  AnyPosition::Pointer next;
  for (std::uint32_t move = 0, count = position.list_moves(); move < count; ++move) {
    poll_deadline(steps_per_call);
    std::pair<Score, Score> rank{-unbounded, 0};
    if (plan_.splits) {
      rank.first = grundy_after(position, move) == 0 ? 1 : -1;
    } else {
      const MoveEffect effect = position.apply(move, next);
      if (const Index child = find(*next); score(child))
        rank = {score_before(plan_.scale, effect, nodes_[child].score),
                -Score{nodes_[child].order}};
    }
    if (!best || rank > best_rank)
      std::tie(best, best_rank) = std::pair(move, rank);
  }
  return best;
}

} // namespace whowins::own
