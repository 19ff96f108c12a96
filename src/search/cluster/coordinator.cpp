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

// Jobs that are out when this returns stay out, and a later call takes in their reports.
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
      assign_jobs(max_nodes - spent, engine);
    cost_.own_seconds += processor_seconds() - begun;
    if (spent >= max_nodes || engine.stop_reason() == StopReason::Memory ||
        tree_->outcome().verdict != Verdict::Unknown)
      return tree_->outcome();
    if (jobs_out() == 0) // The tree is open and has no leaf, so it has a cycle.
      throw search::Repetition{};
    do {
      if (engine.should_pause())
        return tree_->outcome();
      message = transport_.receive();
    } while (!message);
  }
}

/// Returns false if the position would not reach the workers unchanged.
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
  ++trees_;
  return true;
}

// A leaf's tasks double in length, so that a bad one is dropped early. The longest grow with the
// whole search, which keeps the tree small and the coordinator idle.
void Coordinator::assign_jobs(search::NodeBudget most, const search::Engine& engine) {
  constexpr std::uint64_t shortest = 2048;
  const auto work_to_expand = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(
      engine.statistics().nodes / (32 * workers_.size()), 2 * shortest, 1U << 22U));
  for (unsigned rank = 1; Worker & worker : workers_) {
    if (!worker.leaf) {
      auto leaf = tree_->assign(work_to_expand);
      if (!leaf)
        return;
      const std::uint64_t max_nodes =
          std::max<std::uint64_t>(std::min<std::uint64_t>(leaf->work, most), shortest);
      transport_.send(
          rank,
          pack(Task{std::exchange(worker.tree, trees_) == trees_ ? "" : root_text_, leaf->path,
                    std::exchange(worker.new_entries, {}), max_nodes, memory_, threads_}));
      worker.leaf = std::move(leaf);
    }
    ++rank;
  }
}

void Coordinator::merge_result(const Transport::Message& message, search::Engine& engine) {
  Worker& sender = workers_[message.sender - 1];
  const TopTree::Leaf leaf = *std::exchange(sender.leaf, std::nullopt);
  TaskResult result = unpack_result(message.text);
  ++cost_.tasks;
  cost_.workers_seconds += result.processor_seconds;
  engine.count_nodes(result.nodes);

  result.entries.push_back(
      {leaf.route.back(), {result.numbers, search::add_work(leaf.work, result.nodes)}});
  std::erase_if(result.entries,
                [&](const KeyedEntry& keyed) { return !engine.remember(keyed.key, keyed.entry); });
  for (Worker& worker : workers_)
    if (&worker != &sender)
      worker.new_entries.insert(worker.new_entries.end(), result.entries.begin(),
                                result.entries.end());
  if (sender.tree != trees_)
    return;
  tree_->complete(leaf, result.numbers, result.nodes);
  if (result.too_deep)
    engine.stop_for_memory();
  if (result.met_repetition)
    throw search::Repetition{};
}

std::size_t Coordinator::jobs_out() const {
  return std::ranges::count_if(workers_,
                               [](const Worker& worker) { return worker.leaf.has_value(); });
}

// A worker with a task may be sending its report just now, so nothing here may wait for it to
// receive.
void Coordinator::shut_down() {
  for (unsigned rank = 1; rank <= workers_.size(); ++rank)
    transport_.hang_up(rank);
  for (std::size_t out = jobs_out(); out > 0;)
    out -= transport_.receive() ? 1 : 0;
}

} // namespace whowins::cluster
