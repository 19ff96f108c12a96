#include "search/cluster/coordinator.hpp"

#include "search/children.hpp"
#include "search/repetition.hpp"

namespace whowins::cluster {

void Coordinator::serve(search::Engine& engine, std::size_t memory, unsigned threads) {
  if (workers_.empty())
    return;
  memory_ = memory;
  threads_ = threads;
  engine.set_threads(1);
  engine.hooks().delegate = [this, &engine](const search::PortableCursor& root,
                                            search::NodeBudget max_nodes) {
    return solve(root, max_nodes, engine);
  };
}

// Tasks that are pending when this returns keep running, and a later call merges their results.
std::optional<Outcome> Coordinator::solve(const search::PortableCursor& root,
                                          search::NodeBudget max_nodes, search::Engine& engine) {
  if (!set_root(root, engine))
    return std::nullopt;
  const std::uint64_t nodes_before = engine.statistics().nodes;
  for (std::optional<Transport::Message> message;;) {
    const double begun = processor_seconds();
    if (message)
      merge_result(*message, engine);
    const std::uint64_t spent = engine.statistics().nodes - nodes_before;
    if (spent < max_nodes)
      assign_tasks(max_nodes - spent, engine);
    cost_.own_seconds += processor_seconds() - begun;
    if (spent >= max_nodes || engine.stop_reason() == StopReason::Memory ||
        tree_->outcome().verdict != Verdict::Unknown)
      return tree_->outcome();
    if (pending_tasks() == 0) // The tree is open and has no leaf, so it has a cycle.
      throw search::Repetition{};
    do {
      if (engine.should_pause())
        return tree_->outcome();
      message = transport_.receive();
    } while (!message);
  }
}

/// Makes `root` the root of the tree. A long search comes here once for each of its budgets, so the
/// tree is kept while the position stays the same. Returns false if the workers would not get the
/// same position back from its encoding, in which case rank 0 has to search it alone.
bool Coordinator::set_root(const search::PortableCursor& root, search::Engine& engine) {
  std::string text = codec_.encode(root);
  std::unique_ptr<Cursor> copy = root.clone();
  if (tree_ && text == root_text_) {
    tree_->set_root(std::move(copy));
    return true;
  }
  if (const auto decoded = codec_.decode(text); !decoded || decoded->key() != copy->key())
    return false;
  root_text_ = std::move(text);
  tree_.emplace(std::move(copy), engine);
  ++tree_number_;
  return true;
}

// Each task gets as many nodes as its leaf has cost so far. So a leaf's budget doubles, and a bad
// leaf is dropped early. The work at which a leaf is expanded grows with the whole search, which
// keeps the tree and rank 0's load small.
void Coordinator::assign_tasks(search::NodeBudget nodes_left, const search::Engine& engine) {
  constexpr std::uint64_t min_budget = 2048;
  const auto work_to_expand = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(
      engine.statistics().nodes / (32 * workers_.size()), 2 * min_budget, 1U << 22U));
  for (unsigned rank = 1; RankState & worker : workers_) {
    if (!worker.leaf) {
      auto leaf = tree_->assign(work_to_expand);
      if (!leaf)
        return;
      const std::uint64_t max_nodes =
          std::max<std::uint64_t>(std::min<std::uint64_t>(leaf->work, nodes_left), min_budget);
      const bool has_root = std::exchange(worker.tree, tree_number_) == tree_number_;
      transport_.send(
          rank, pack(Task{has_root ? "" : root_text_, leaf->path,
                          std::exchange(worker.new_entries, {}), max_nodes, memory_, threads_}));
      worker.leaf = std::move(leaf);
    }
    ++rank;
  }
}

void Coordinator::merge_result(const Transport::Message& message, search::Engine& engine) {
  RankState& sender = workers_[message.sender - 1];
  const TopTree::Leaf leaf = *std::exchange(sender.leaf, std::nullopt);
  TaskResult result = unpack_result(message.text);
  ++cost_.tasks;
  cost_.workers_seconds += result.processor_seconds;
  engine.count_nodes(result.nodes);

  result.entries.push_back(
      {leaf.route.back(), {result.numbers, search::add_work(leaf.work, result.nodes)}});
  std::erase_if(result.entries,
                [&](const KeyedEntry& keyed) { return !engine.remember(keyed.key, keyed.entry); });
  for (RankState& worker : workers_)
    if (&worker != &sender)
      worker.new_entries.insert(worker.new_entries.end(), result.entries.begin(),
                                result.entries.end());
  if (sender.tree != tree_number_) // A result for an older root feeds the table, but not the tree.
    return;
  tree_->back_up(leaf, result.numbers, result.nodes);
  if (result.too_deep)
    engine.stop_for_memory();
  if (result.met_repetition)
    throw search::Repetition{};
}

std::size_t Coordinator::pending_tasks() const {
  return std::ranges::count_if(workers_,
                               [](const RankState& worker) { return worker.leaf.has_value(); });
}

// A worker with a task may be blocked in sending its result, so no send here may block.
void Coordinator::shut_down() {
  for (unsigned rank = 1; rank <= workers_.size(); ++rank)
    transport_.send_shutdown(rank);
  for (std::size_t pending = pending_tasks(); pending > 0;)
    pending -= transport_.receive() ? 1 : 0;
}

} // namespace whowins::cluster
