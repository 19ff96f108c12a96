#include "geography/undirected/lists/list_kernel.hpp"

#include <algorithm>

namespace whowins::geography {

bool ListKernelSearch::find(const ListGraph& graph, Vertex token, std::int64_t work) {
  kernel_.clear();
  fewest_flaws_ = graph.degree(token) + 1;
  if (graph.has_loop(token))
    return false;
  graph_ = &graph;
  work_ = work;
  states_.resize(graph.order());
  fixes_.assign(1, token);
  choices_.push_back({0, 0});
  while (!choices_.empty()) {
    ChoicePoint& choice = choices_.back();
    if (choice.next > choice.first) {
      const Vertex tried = fixes_[choice.next - 1];
      if (!kernel_.empty() && tried != token) // A kernel is collected while the stack unwinds.
        kernel_.push_back(tried);
      set_member(tried, false);
    }
    if (choice.next == fixes_.size() || !kernel_.empty() ||
        work_ < graph.degree(fixes_[choice.next])) {
      pop_choice();
      continue;
    }
    const Vertex added = fixes_[choice.next++];
    ++states_[added].exclusions;
    set_member(added, true);
    if (!push_choice())
      kernel_.push_back(token);
  }
  assert(odd_.empty());
  std::ranges::sort(kernel_);
  return !kernel_.empty();
}

void ListKernelSearch::pop_choice() {
  const ChoicePoint choice = choices_.back();
  for (std::size_t tried = choice.first; tried < choice.next; ++tried)
    --states_[fixes_[tried]].exclusions;
  fixes_.resize(choice.first);
  choices_.pop_back();
}

void ListKernelSearch::set_member(Vertex vertex, bool is_member) {
  states_[vertex].is_member = is_member;
  work_ -= graph_->degree(vertex);
  poll_deadline(8 + graph_->degree(vertex));
  for (const Vertex neighbour : graph_->neighbours_of(vertex)) {
    VertexState& state = states_[neighbour];
    state.exclusions += is_member ? 1 : -1;
    if (state.index_in_odd == no_vertex) {
      state.index_in_odd = static_cast<std::uint32_t>(odd_.size());
      odd_.push_back(neighbour);
    } else {
      odd_[state.index_in_odd] = odd_.back();
      states_[odd_.back()].index_in_odd = state.index_in_odd;
      state.index_in_odd = no_vertex;
      odd_.pop_back();
    }
  }
}

/// Returns whether every vertex has a loop in the component of `odd` in the graph without the
/// members. If so, the component stays marked as visited. If not, `missing` is a vertex of it
/// without a loop, or the vertex at which the budget ran out.
bool ListKernelSearch::is_in_looped_component(Vertex odd, Vertex& missing) {
  component_.assign(1, odd);
  states_[odd].visit = visit_;
  for (std::size_t next = 0; next < component_.size(); ++next) {
    poll_deadline(graph_->degree(component_[next]));
    for (const Vertex neighbour : graph_->neighbours_of(component_[next])) {
      VertexState& state = states_[neighbour];
      if (--work_ >= 0 && (state.is_member || state.visit == visit_))
        continue;
      if (work_ < 0 || !graph_->has_loop(neighbour)) {
        missing = neighbour;
        for (const Vertex visited : component_)
          states_[visited].visit = 0;
        return false;
      }
      state.visit = visit_;
      component_.push_back(neighbour);
    }
  }
  return true;
}

/// Pushes a choice point with the fixes of one flaw. Returns false if there is no flaw, which means
/// that the members are a kernel.
bool ListKernelSearch::push_choice() {
  if (++visit_ == 0) {
    for (VertexState& state : states_)
      state.visit = 0;
    visit_ = 1;
  }
  constexpr std::size_t max_compared = 8;
  const std::size_t first = fixes_.size();
  std::size_t flaws = 0;
  std::size_t unseen = odd_.size();
  for (std::size_t fewest = SIZE_MAX; unseen > 0 && fewest > 0 && flaws < max_compared;) {
    const Vertex flaw = odd_[--unseen];
    Vertex missing = no_vertex;
    if (graph_->has_loop(flaw) &&
        (states_[flaw].visit == visit_ || is_in_looped_component(flaw, missing)))
      continue;
    ++flaws;
    const std::size_t start = fixes_.size();
    if (work_ -= graph_->degree(flaw); work_ >= 0)
      for (const Vertex neighbour : graph_->neighbours_of(flaw))
        if (may_join(neighbour) && neighbour != missing)
          fixes_.push_back(neighbour);
    if (missing != no_vertex && may_join(missing))
      fixes_.push_back(missing);
    if (const std::size_t count = fixes_.size() - start; count < fewest) {
      fewest = count;
      fixes_.erase(fixes_.begin() + static_cast<std::ptrdiff_t>(first),
                   fixes_.begin() + static_cast<std::ptrdiff_t>(start));
    }
    fixes_.resize(first + fewest);
  }
  if (flaws == 0)
    return false;
  fewest_flaws_ = std::min(fewest_flaws_, flaws + unseen);

  if (const std::span fixes = std::span(fixes_).subspan(first); fixes.size() > 1) {
    ranked_.clear();
    for (const Vertex fix : fixes) {
      std::int64_t growth = 0;
      if (work_ >= graph_->degree(fix)) {
        for (const Vertex neighbour : graph_->neighbours_of(fix))
          growth += states_[neighbour].index_in_odd == no_vertex ? 1 : -1;
        work_ -= graph_->degree(fix);
      }
      ranked_.emplace_back(growth, fix);
    }
    std::ranges::sort(ranked_);
    std::ranges::transform(ranked_, fixes.begin(), [](auto rank) { return rank.second; });
  }
  choices_.push_back({first, first});
  return true;
}

} // namespace whowins::geography
