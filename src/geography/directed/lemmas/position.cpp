#include "geography/directed/lemmas/position.hpp"

#include <cassert>

namespace whowins::geography::lemmas {

LabelledPosition::LabelledPosition(const ArcSet& set, const Snapshot& snapshot)
    : set_(&set), arcs_(set.arcs()), vertices_(set.vertices()),
      token_(set.vertex_named(snapshot.token)), counts_(arcs_.size()), capped_counts_(arcs_.size()),
      labels_(vertices_.size()), open_moves_(vertices_.size()) {
  for (EdgeId edge = 0; edge < snapshot.graph.edges.size(); ++edge) {
    const ArcId arc = set.arc_named(snapshot.graph.edges[edge]);
    assert(counts_[arc] == 0 && "parallel arcs are counted");
    set_count(arc, snapshot.graph.count(edge));
    arcs_key_ += arcs_[arc].key * Key{counts_[arc]};
    generation_ = std::max(generation_, arcs_[arc].generation);
    for (const Vertex user : arcs_[arc].users) {
      ++open_moves_[user];
      ++size_;
    }
  }
  for (Vertex vertex = 0; vertex < vertices_.size(); ++vertex)
    maybe_dead_ends_.push_back(vertex);
  propagate();
  initial_size_ = size_;
}

void LabelledPosition::set_count(ArcId arc, std::uint32_t count) {
  counts_[arc] = count;
  capped_counts_[arc] = static_cast<std::uint16_t>(std::min(count, unbounded));
}

void LabelledPosition::play(ArcId arc) {
  assert(counts_[arc] > 0);
  path_.push_back({arc, token_, size_, static_cast<std::uint32_t>(closed_.size()),
                   static_cast<std::uint32_t>(labelled_.size())});
  token_ = target(arc);
  arcs_key_ -= arcs_[arc].key;
  set_count(arc, counts_[arc] - 1);
  if (counts_[arc] > 0)
    return;
  exhausted_.push_back(arc);
  if (labels_[token_].verdict == Verdict::Unknown) {
    close(arc);
    propagate();
  }
}

void LabelledPosition::undo() {
  const Step step = path_.back();
  path_.pop_back();
  for (; closed_.size() > step.closed; closed_.pop_back())
    ++open_moves_[closed_.back()];
  for (; labelled_.size() > step.labelled; labelled_.pop_back())
    labels_[labelled_.back()].verdict = Verdict::Unknown;
  if (counts_[step.arc] == 0)
    exhausted_.pop_back();
  set_count(step.arc, counts_[step.arc] + 1);
  arcs_key_ += arcs_[step.arc].key;
  token_ = step.token;
  size_ = step.size;
}

void LabelledPosition::close(ArcId arc) {
  for (const Vertex user : arcs_[arc].users) {
    if (labels_[user].verdict != Verdict::Unknown)
      continue;
    closed_.push_back(user);
    --size_;
    if (--open_moves_[user] <= 1)
      maybe_dead_ends_.push_back(user);
  }
}

void LabelledPosition::set_label(Vertex vertex, Verdict verdict, ArcId winning_arc) {
  labels_[vertex] = {verdict, winning_arc, ++serial_};
  labelled_.push_back(vertex);
  size_ -= open_moves_[vertex];
}

void LabelledPosition::label_users_as_won(ArcId winning_arc) {
  for (const Vertex user : arcs_[winning_arc].users) {
    if (labels_[user].verdict != Verdict::Unknown)
      continue;
    set_label(user, Verdict::Win, winning_arc);
    for (const ArcId arc : vertices_[user].incoming)
      if (counts_[arc] > 0)
        close(arc);
  }
}

// An arc wins if its target then has no open move: it has none now, or only that arc's last copy.
void LabelledPosition::propagate() {
  while (!maybe_dead_ends_.empty()) {
    const Vertex vertex = maybe_dead_ends_.back();
    maybe_dead_ends_.pop_back();
    if (labels_[vertex].verdict != Verdict::Unknown)
      continue;
    if (open_moves_[vertex] == 0) {
      set_label(vertex, Verdict::Lose);
      for (const ArcId arc : vertices_[vertex].incoming)
        if (counts_[arc] > 0)
          label_users_as_won(arc);
    } else if (open_moves_[vertex] == 1 && vertices_[vertex].may_loop) {
      const ArcId arc = *std::ranges::find_if(moves(vertex), [&](ArcId a) { return is_open(a); });
      if (target(arc) == vertex && counts_[arc] == 1)
        label_users_as_won(arc);
    }
  }
}

} // namespace whowins::geography::lemmas
