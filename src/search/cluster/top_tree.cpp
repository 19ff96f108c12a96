#include "search/cluster/top_tree.hpp"

#include "search/children.hpp"
#include "search/cluster/protocol.hpp"

namespace whowins::cluster {
namespace {

/// Bounds the recursion. A leaf this deep is given ever longer tasks instead of children.
constexpr std::size_t max_leaf_depth = 200;

} // namespace

TopTree::TopTree(std::unique_ptr<Cursor> root, search::Engine& engine) : engine_(engine) {
  set_root(std::move(root));
}

void TopTree::set_root(std::unique_ptr<Cursor> root) {
  root_ = std::move(root);
  root_key_ = root_->key();
  nodes_.erase(root_key_);
  expand(root_key_, {});
}

void TopTree::expand(Key key, std::vector<Key> path) {
  Node node{std::move(path)};
  follow(*root_, node.path)->expand(node.children);
  nodes_.emplace(key, std::move(node));
  refresh(key);
}

void TopTree::refresh(Key key) {
  for (Child& child : nodes_.at(key).children) {
    if (child.numbers.decided())
      continue;
    const auto entry = engine_.recall(child.key);
    if (entry && entry->improves_on({{child.numbers, child.work}})) {
      child.numbers = entry->numbers;
      child.work = std::max(child.work, entry->work);
    }
    if (const auto node = nodes_.find(child.key);
        node != nodes_.end() && !child.numbers.decided()) {
      child.numbers = search::numbers_of(node->second.children);
      engine_.remember(child.key, {child.numbers, child.work});
    }
  }
}

std::optional<TopTree::Leaf> TopTree::assign(std::uint32_t work_to_expand) {
  Leaf leaf{{root_key_}, {}, 0};
  visited_.clear();
  if (!descend(leaf, work_to_expand))
    return std::nullopt;
  for (const Key key : std::span(leaf.route).subspan(1))
    ++tasks_below_[key];
  return leaf;
}

bool TopTree::descend(Leaf& leaf, std::uint32_t work_to_expand) {
  const Key key = leaf.route.back();
  if (!visited_.insert(key).second)
    return false;
  refresh(key);
  Node& node = nodes_.at(key);
  std::vector<Child> order = node.children;
  std::erase_if(order, [](const Child& child) { return child.numbers.decided(); });
  std::ranges::stable_sort(order, {}, [this](const Child& child) {
    return search::cost_of(child, tasks_below_[child.key]);
  });
  for (const Child& child : order) {
    if (search::numbers_of(node.children).decided())
      break;
    leaf.route.push_back(child.key);
    if (!nodes_.contains(child.key) && tasks_below_[child.key] == 0) {
      leaf.path = node.path;
      leaf.path.push_back(child.key);
      leaf.work = child.work;
      if (child.work < work_to_expand || leaf.path.size() >= max_leaf_depth)
        return true;
      expand(child.key, leaf.path);
    }
    if (nodes_.contains(child.key) && descend(leaf, work_to_expand))
      return true;
    leaf.route.pop_back();
    refresh(key);
  }
  return false;
}

void TopTree::back_up(const Leaf& leaf, ProofNumbers numbers, std::uint64_t nodes) {
  for (std::size_t depth = leaf.route.size() - 1; depth > 0; --depth) {
    const Key key = leaf.route[depth];
    --tasks_below_[key];
    for (Child& child : nodes_.at(leaf.route[depth - 1]).children) {
      if (child.key != key || child.numbers.decided())
        continue;
      child.numbers = numbers;
      child.work = search::add_work(child.work, nodes);
      engine_.remember(key, {numbers, child.work});
    }
    refresh(leaf.route[depth - 1]);
    numbers = search::numbers_of(nodes_.at(leaf.route[depth - 1]).children);
  }
}

Outcome TopTree::outcome() const {
  return search::outcome_of(nodes_.at(root_key_).children);
}

} // namespace whowins::cluster
