#include "own/tables/sweep.hpp"

#include "search/repetition.hpp"

namespace whowins::own {
namespace {

constexpr Expander::Index none = Expander::none;
constexpr Expander::Index end_of_move = detail::MoveStack::end_of_move;
/// For `Expander::poll`. A node calls the game's own code, which may be slow.
constexpr std::size_t steps_per_node = 2048;

} // namespace

std::string_view grundy_objection(const AnyPosition::Traits& game, bool misere) {
  return misere             ? "it is for normal play, and not for misere play"
         : game.is_partisan ? "it is for an impartial game; a partisan one has a canonical form"
         : game.has_verdict ? "it is for a game without verdict()"
         : game.has_gain    ? "it is for a game without gain()"
         : game.has_player  ? "it is for a game without player()"
                            : "";
}

Sweep::Sweep(search::Engine& engine, std::unique_ptr<Expander> expander, Plan plan)
    : engine_(engine), expander_(std::move(expander)), plan_(plan) {
  expander_->check_limits = [this] { check_limits(); };
}

// The inner moves count three times, for the copies that `score_component` makes of them.
std::size_t Sweep::bytes() const {
  return expander_->bytes() + expander_->size() * (sizeof(Node) + sizeof(Choice)) +
         best_parts_.bytes() + frames_.bytes() + moves_.children.bytes() + moves_.effects.bytes() +
         2 * members_.bytes() + 3 * inner_moves_.bytes() + reached_.bytes();
}

// A `HashIndex` keeps at least two slots for each node, and finds a slot by 32 bits.
void Sweep::check_limits() {
  engine_.count_nodes(std::exchange(uncounted_nodes_, 0));
  if (!engine_.affords(bytes()) ||
      std::max({4 * std::uint64_t{expander_->size()}, 2 * std::uint64_t{moves_.children.size()},
                2 * std::uint64_t{best_parts_.size()}}) > none)
    throw OutOfMemory();
  if (engine_.expired())
    nodes_left_ = 0;
  LimitScope::check_deadline();
}

bool Sweep::run(Index root, search::NodeBudget max_nodes) {
  if (!frames_.empty() && frames_[0].node != root)
    abandon_path();
  set_budget(max_nodes);
  const bool is_done = descend_from(root);
  engine_.count_nodes(std::exchange(uncounted_nodes_, 0));
  return is_done;
}

bool Sweep::run_all() {
  set_budget(search::unlimited_nodes);
  Index root = 0;
  while (root < expander_->size() && descend_from(root))
    ++root;
  engine_.count_nodes(std::exchange(uncounted_nodes_, 0));
  return root == expander_->size();
}

void Sweep::set_budget(search::NodeBudget max_nodes) {
  nodes_left_ = std::min(max_nodes, engine_.nodes_left());
  add_new_nodes();
}

/// Returns whether the expander had met any position that had no node.
bool Sweep::add_new_nodes() {
  if (nodes_.size() == expander_->size())
    return false;
  choices_.extend_to(expander_->size());
  nodes_.extend_to(expander_->size());
  return true;
}

/// The last run was for another root, so the nodes that it left unsettled start afresh.
void Sweep::abandon_path() {
  for (const Frame& frame : polled(frames_.from(0)))
    nodes_[frame.node] = {};
  for (const Member& member : polled(members_.from(0)))
    nodes_[member.node] = {};
  frames_.truncate(0);
  members_.truncate(0);
  inner_moves_.truncate(0);
  moves_.truncate(0);
  entered_ = 0;
}

bool Sweep::descend_from(Index root) {
  while (nodes_[root].score == unsettled) {
    const Index next = frames_.empty() ? root : next_new_child(frames_.back());
    if (next == none)
      leave();
    else if (nodes_left_ > 0)
      enter(next);
    else
      return false;
  }
  return true;
}

// A list of moves often starts with the smallest step, and taking that each time would put every
// position on the path, with all its moves. So every other frame reads its list from the end.
Sweep::Index Sweep::next_new_child(Frame& frame) const {
  const std::span children = moves_.children.from(moves_.children.size() - frame.size);
  const bool is_reversed = frames_.size() % 2 == 0;
  for (std::uint32_t scanned = frame.scanned; scanned < frame.size; ++scanned) {
    const Index child = children[is_reversed ? frame.size - 1 - scanned : scanned];
    if (child != end_of_move && nodes_[child].score == unsettled && nodes_[child].lowlink == 0) {
      frame.scanned = scanned;
      return child;
    }
  }
  return none;
}

void Sweep::enter(Index index) {
  const std::size_t first = moves_.children.size();
  const Verdict given = expander_->expand(index, moves_);
  const std::size_t size = moves_.children.size() - first;
  longest_list_ = std::max(longest_list_, size);
  const bool has_new_child = add_new_nodes();
  if (given != Verdict::Unknown) {
    settle(index, final_score(plan_.scale, given), no_grundy, {});
  } else {
    --nodes_left_;
    ++uncounted_nodes_;
    // In a table whose starts ascend, most nodes have only settled children, and need no frame.
    if (!has_new_child && settle_if_ready(index, first)) {
      moves_.truncate(first);
    } else {
      nodes_[index].lowlink = ++entered_;
      frames_.push_back({index, entered_, static_cast<std::uint32_t>(size)});
    }
  }
  expander_->poll(steps_per_node + 8 * size);
}

/// All children of the top frame have been entered. One that is still unsettled reaches the path,
/// so it lies in the frame's own component.
void Sweep::leave() {
  const Frame frame = frames_.back();
  const std::size_t first = moves_.children.size() - frame.size;
  if (!settle_if_ready(frame.node, first)) {
    if (expander_->splits)
      throw search::Repetition{};
    join_component(frame, first);
    if (nodes_[frame.node].lowlink == frame.preorder)
      settle_component(frame.preorder);
  }
  moves_.truncate(first);
  frames_.pop_back();
  expander_->poll(64 + 4 * std::size_t{frame.size});
}

/// Settles the node whose moves lie on top from `first` on, unless one of its children is
/// unsettled. Returns whether it did.
bool Sweep::settle_if_ready(Index index, std::size_t first) {
  const std::span children = moves_.children.from(first);
  const auto count = static_cast<std::uint32_t>(children.size());
  if (expander_->splits)
    return settle_part_if_ready(index, first);
  if (count == 0) {
    settle(index, final_score(plan_.scale, verdict_without_moves(plan_.misere)), 0, {});
    return true;
  }
  // Unless a move has an effect, the best leads to the least score.
  const std::span nodes = nodes_.from(0);
  const std::span reached = start_mex(count);
  Score least = unbounded;
  std::uint32_t best = 0;
  std::uint32_t grundy_bits = 0;
  for (std::uint32_t move = 0; move < count; ++move) {
    const Node child = nodes[children[move]];
    if (child.score < least) [[unlikely]]
      std::tie(least, best) = std::pair(child.score, move);
    grundy_bits |= child.grundy;
    reached[std::min(child.grundy, count)] = 1;
  }
  if (least == unsettled)
    return false;
  Score score = -unbounded;
  if (moves_.effects.size() <= first)
    score = score_before(plan_.scale, {}, least);
  else
    for (std::uint32_t move = 0; move < count; ++move)
      if (const Score worth =
              score_before(plan_.scale, moves_.effect(first + move), nodes_[children[move]].score);
          worth > score)
        std::tie(score, best) = std::pair(worth, move);
  settle(index, score, grundy_bits == no_grundy ? no_grundy : mex(), {best, children[best]});
  return true;
}

/// The same where each move leads to a sum, whose Grundy value is the XOR of those of its parts.
bool Sweep::settle_part_if_ready(Index index, std::size_t first) {
  const std::span entries = moves_.children.from(first);
  const std::span nodes = nodes_.from(0);
  // Each move takes one entry at least, so the mex is at most this.
  const auto most = static_cast<std::uint32_t>(entries.size());
  const std::span reached = start_mex(most);
  std::uint32_t grundy_bits = 0;
  std::uint32_t move = 0;
  Choice choice{0, 0}; // A move to the value 0 wins. Without one, the first is as good as any.
  for (std::size_t place = 0; place < entries.size(); ++place, ++move) {
    const std::size_t start = place;
    std::uint32_t sum = 0;
    for (; entries[place] != end_of_move; ++place) {
      sum ^= nodes[entries[place]].grundy;
      grundy_bits |= nodes[entries[place]].grundy;
    }
    if (sum == 0 && reached[0] == 0) [[unlikely]]
      choice = {move, static_cast<Index>(start)};
    reached[std::min(sum, most)] = 1;
  }
  if (grundy_bits == no_grundy)
    return false;

  const std::uint32_t grundy = mex();
  if (entries.empty()) {
    choice = {};
  } else {
    std::size_t place = std::exchange(choice.child, static_cast<Index>(best_parts_.size()));
    do
      best_parts_.push_back(entries[place]);
    while (entries[place++] != end_of_move);
  }
  settle(index, grundy != 0 ? 1 : -1, grundy, choice);
  return true;
}

/// Returns a flag for each Grundy value up to `most`, whose own flag stands for all larger ones
/// too.
std::span<std::uint8_t> Sweep::start_mex(std::uint32_t most) {
  reached_.extend_to(std::size_t{most} + 1);
  const std::span reached = reached_.from(0).first(std::size_t{most} + 1);
  std::ranges::fill(reached, 0);
  return reached;
}

/// The least value whose flag is not set. No more than `most` flags are, so there is one.
std::uint32_t Sweep::mex() const {
  std::uint32_t value = 0;
  while (reached_[value] != 0)
    ++value;
  return value;
}

void Sweep::join_component(const Frame& frame, std::size_t first) {
  Member member{frame.node};
  std::uint32_t& lowlink = nodes_[frame.node].lowlink;
  for (const std::uint32_t move : polled(frame.size)) {
    const Index child = moves_.children[first + move];
    const MoveEffect effect = moves_.effect(first + move);
    if (nodes_[child].score != unsettled) {
      if (const Score worth = score_before(plan_.scale, effect, nodes_[child].score);
          worth > member.score)
        member = {frame.node, {move, child}, worth};
    } else if (effect.gain == 0) {
      lowlink = std::min(lowlink, nodes_[child].lowlink);
      inner_moves_.push_back({frame.node, {move, child}, effect.keeps_turn});
    } else {
      const std::string shown = expander_->show(frame.node, move);
      throw EndlessGain("whowins: points can be gained for ever, since play can return to a move "
                        "that has a gain" +
                        (shown.empty() ? "" : ": " + shown));
    }
  }
  members_.push_back(member);
}

/// The component whose root has this preorder number lies on top of the two stacks.
void Sweep::settle_component(std::uint32_t preorder) {
  std::size_t first_move = inner_moves_.size();
  while (first_move > 0 && nodes_[inner_moves_[first_move - 1].parent].lowlink >= preorder)
    --first_move;
  std::size_t first_member = members_.size();
  while (first_member > 0 && nodes_[members_[first_member - 1].node].lowlink >= preorder)
    --first_member;

  // The lowlinks have done their job, so they now number the members.
  const std::span members = members_.from(first_member);
  for (std::uint32_t place = 0; place < members.size(); ++place)
    nodes_[members[place].node].lowlink = place;
  score_component(members, inner_moves_.from(first_move), plan_.scale,
                  [this](Index node) { return nodes_[node].lowlink; });
  for (const Member& member : members)
    settle(member.node, member.score, no_grundy, member.best);
  members_.truncate(first_member);
  inner_moves_.truncate(first_move);
}

void Sweep::settle(Index index, Score score, std::uint32_t grundy, Choice choice) {
  choices_[index] = choice;
  nodes_[index] = {score, grundy};
  if (!plan_.keeps_positions)
    expander_->release(index);
}

std::span<const Sweep::Index> Sweep::best_option(Index index) const {
  if (!expander_->splits)
    return {&choices_[index].child, 1};
  const std::span rest = best_parts_.from(choices_[index].child);
  return {rest.begin(), std::ranges::find(rest, end_of_move)};
}

std::optional<std::uint32_t> Sweep::grundy(std::span<const AnyPosition::Pointer> parts) const {
  std::uint32_t sum = 0;
  for (const AnyPosition::Pointer& part : parts) {
    const std::optional<std::uint32_t> value = grundy(expander_->find(*part));
    if (!value)
      return std::nullopt;
    sum ^= *value;
  }
  return sum;
}

// It starts at the place of the recorded move, which nearly always holds the same move here.
std::optional<std::uint32_t> Sweep::best_move(Index index, AnyPosition& position) const {
  if (position.verdict() != Verdict::Unknown)
    return std::nullopt;
  using Rank = std::pair<Score, bool>; // A move's worth, and whether it is the recorded one.
  AnyPosition::Pointer next;
  std::vector<AnyPosition::Pointer> parts;
  const auto rank_of = [&](std::uint32_t move) -> Rank {
    if (expander_->splits) {
      parts.resize(position.split_after(move, parts));
      return {grundy(parts) == 0 ? 1 : -1, true};
    }
    const MoveEffect effect = position.apply(move, next);
    const Index child = expander_->find(*next);
    return {is_settled(child) ? score_before(plan_.scale, effect, nodes_[child].score) : -unbounded,
            child == choices_[index].child};
  };
  const Rank ideal{score(index).value_or(1), true};
  const std::uint32_t first = best_move(index).value_or(0);
  std::optional<std::uint32_t> best;
  Rank best_rank{};
  for (std::uint32_t step = 0, count = position.list_moves(); step < count && best_rank != ideal;
       ++step) {
    poll_deadline(steps_per_call);
    const std::uint32_t move = (first + step) % count;
    if (const Rank rank = rank_of(move); !best || rank > best_rank)
      std::tie(best, best_rank) = std::pair(move, rank);
  }
  return best;
}

} // namespace whowins::own
