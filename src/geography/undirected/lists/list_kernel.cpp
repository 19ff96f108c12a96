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
  remedies_.assign(1, token);
  choices_.push_back({0, 0});
  while (!choices_.empty()) {
    Choice& choice = choices_.back();
    if (choice.next > choice.first) {
      const Vertex tried = remedies_[choice.next - 1];
      if (!kernel_.empty() && tried != token)
        kernel_.push_back(tried);
      set_member(tried, false);
    }
    if (choice.next == remedies_.size() || !kernel_.empty() ||
        work_ < graph.degree(remedies_[choice.next])) {
      leave_choice();
      continue;
    }
    const Vertex recruit = remedies_[choice.next++];
    ++states_[recruit].bars;
    set_member(recruit, true);
    if (!choose())
      kernel_.push_back(token);
  }
  assert(odd_.empty());
  std::ranges::sort(kernel_);
  return !kernel_.empty();
}

void ListKernelSearch::leave_choice() {
  const Choice choice = choices_.back();
  for (std::size_t tried = choice.first; tried < choice.next; ++tried)
    --states_[remedies_[tried]].bars;
  remedies_.resize(choice.first);
  choices_.pop_back();
}

void ListKernelSearch::set_member(Vertex vertex, bool is_member) {
  states_[vertex].is_member = is_member;
  work_ -= graph_->degree(vertex);
  poll_deadline(8 + graph_->degree(vertex));
  for (const Vertex neighbour : graph_->neighbours_of(vertex)) {
    State& state = states_[neighbour];
    state.bars += is_member ? 1 : -1;
    if (state.place_among_odd == no_vertex) {
      state.place_among_odd = static_cast<std::uint32_t>(odd_.size());
      odd_.push_back(neighbour);
    } else {
      odd_[state.place_among_odd] = odd_.back();
      states_[odd_.back()].place_among_odd = state.place_among_odd;
      state.place_among_odd = no_vertex;
      odd_.pop_back();
    }
  }
}

/// Whether all the looped vertices around a looped one border only on members. If not, `missing` is
/// one that they border on. It marks those that it has been through as visited.
bool ListKernelSearch::is_excused(Vertex odd, Vertex& missing) {
  island_.assign(1, odd);
  states_[odd].visit = visit_;
  for (std::size_t next = 0; next < island_.size(); ++next) {
    poll_deadline(graph_->degree(island_[next]));
    for (const Vertex neighbour : graph_->neighbours_of(island_[next])) {
      State& state = states_[neighbour];
      if (--work_ >= 0 && (state.is_member || state.visit == visit_))
        continue;
      if (work_ < 0 || !graph_->has_loop(neighbour)) {
        missing = neighbour;
        for (const Vertex land : island_)
          states_[land].visit = 0;
        return false;
      }
      state.visit = visit_;
      island_.push_back(neighbour);
    }
  }
  return true;
}

/// Opens a choice among the remedies of a flaw. Returns false if there is no flaw.
bool ListKernelSearch::choose() {
  if (++visit_ == 0) {
    for (State& state : states_)
      state.visit = 0;
    visit_ = 1;
  }
  constexpr std::size_t most_compared = 8;
  const std::size_t first = remedies_.size();
  std::size_t flaws = 0;
  std::size_t unseen = odd_.size();
  for (std::size_t fewest = SIZE_MAX; unseen > 0 && fewest > 0 && flaws < most_compared;) {
    const Vertex flaw = odd_[--unseen];
    Vertex missing = no_vertex;
    if (graph_->has_loop(flaw) && (states_[flaw].visit == visit_ || is_excused(flaw, missing)))
      continue;
    ++flaws;
    const std::size_t start = remedies_.size();
    if (work_ -= graph_->degree(flaw); work_ >= 0)
      for (const Vertex neighbour : graph_->neighbours_of(flaw))
        if (may_join(neighbour) && neighbour != missing)
          remedies_.push_back(neighbour);
    if (missing != no_vertex && may_join(missing))
      remedies_.push_back(missing);
    if (const std::size_t count = remedies_.size() - start; count < fewest) {
      fewest = count;
      remedies_.erase(remedies_.begin() + static_cast<std::ptrdiff_t>(first),
                      remedies_.begin() + static_cast<std::ptrdiff_t>(start));
    }
    remedies_.resize(first + fewest);
  }
  if (flaws == 0)
    return false;
  fewest_flaws_ = std::min(fewest_flaws_, flaws + unseen);

  if (const std::span remedies = std::span(remedies_).subspan(first); remedies.size() > 1) {
    ranked_.clear();
    for (const Vertex remedy : remedies) {
      std::int64_t growth = 0;
      if (work_ >= graph_->degree(remedy)) {
        for (const Vertex neighbour : graph_->neighbours_of(remedy))
          growth += states_[neighbour].place_among_odd == no_vertex ? 1 : -1;
        work_ -= graph_->degree(remedy);
      }
      ranked_.emplace_back(growth, remedy);
    }
    std::ranges::sort(ranked_);
    std::ranges::transform(ranked_, remedies.begin(), [](auto rank) { return rank.second; });
  }
  choices_.push_back({first, first});
  return true;
}

} // namespace whowins::geography
