#include "proof/strategy.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <stdexcept>

namespace whowins::proof {
namespace {

class StrategyWriter {
public:
  StrategyWriter(Narrator& narrator, search::Session& session, Script& script)
      : narrator_(narrator), session_(session), script_(script) {}

  void write(Verdict verdict) {
    open(verdict);
    for (std::uint64_t steps = 0; !path_.empty(); ++steps) {
      if (steps % 256 == 0 && session_.expired())
        throw Unfinished();
      Frame& frame = path_.back();
      if (frame.next == moves_.size()) {
        if (frame.verdict == Verdict::Lose)
          script_.step("done");
        moves_.resize(frame.first);
        path_.pop_back();
        if (!path_.empty())
          narrator_.undo();
        continue;
      }
      const auto [move, twin] = moves_[frame.next++];
      if (twin) {
        script_.step("twin", Edge{narrator_.edge(move).to, *twin});
        continue;
      }
      const Verdict next = opposite(frame.verdict);
      script_.step(frame.verdict == Verdict::Win ? "move" : "if", narrator_.edge(move));
      narrator_.play_aloud(move, script_);
      if (narrator_.conclude(next, script_) || !open(next))
        narrator_.undo();
    }
  }

private:
  /// A position being written. Its moves run from `first` to the next frame's, or to the end.
  struct Frame {
    Verdict verdict;
    std::size_t first;
    std::size_t next;
  };

  /// Returns false if the position has been written before. That proof is whole by now, since a
  /// finite game cannot come back to a position on its own path.
  bool open(Verdict verdict) {
    labels_.clear();
    const auto [known, is_new] = written_.try_emplace(narrator_.labelled_key(labels_));
    if (!is_new) {
      script_.see(known->second, labels_);
      return false;
    }
    known->second = script_.lemma(labels_);
    path_.push_back({verdict, moves_.size(), moves_.size()});
    if (verdict == Verdict::Win)
      moves_.push_back({winning_move()});
    else
      narrator_.replies(moves_);
    return true;
  }

  /// Of the moves known to win, the one that should add the least to the proof.
  std::uint32_t winning_move() {
    children_.clear();
    narrator_.expand(children_);
    if (!children_.empty() && children_.back().numbers.disproof == 0)
      return children_.back().move;
    std::optional<std::pair<std::uint32_t, std::uint32_t>> best;
    for (const Child& child : children_) {
      const auto entry = child.numbers.decided() ? std::nullopt : session_.recall(child.key);
      if (entry && entry->numbers.disproof == 0) {
        const std::pair option(written_.contains(child.key) ? 0 : entry->work, child.move);
        best = std::min(best.value_or(option), option);
      }
    }
    if (best)
      return best->second;
    const Outcome outcome = session_.solve(narrator_);
    if (outcome.verdict == Verdict::Lose)
      throw std::logic_error("the search has contradicted itself");
    if (outcome.verdict == Verdict::Unknown)
      throw Unfinished();
    return *outcome.move;
  }

  Narrator& narrator_;
  search::Session& session_;
  Script& script_;
  boost::unordered_flat_map<Key, Script::Lemma, KeyBits> written_;
  std::vector<Frame> path_;
  std::vector<Narrator::Reply> moves_;
  std::vector<Child> children_;
  std::vector<Vertex> labels_;
};

} // namespace

void write_strategy(Narrator& narrator, Verdict verdict, search::Session& session, Script& script) {
  StrategyWriter(narrator, session, script).write(verdict);
}

} // namespace whowins::proof
