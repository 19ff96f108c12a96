#include "search/proof/strategy.hpp"

#include "base/hash_tables.hpp"
#include "search/children.hpp"

#include <stdexcept>

namespace whowins::proof {
namespace {

class StrategyWriter {
public:
  StrategyWriter(ProofCursor& cursor, search::Engine& engine, Script& script)
      : cursor_(cursor), engine_(engine), script_(script),
        max_written_(engine.working_memory() / 2 / bytes_per_entry) {
    written_.max_load_factor(max_load);
  }

  void write(Verdict verdict) {
    open(verdict);
    for (; !path_.empty(); ++steps_) {
      if (steps_ % 256 == 0 && engine_.expired())
        throw Unfinished();
      Frame& frame = path_.back();
      if (frame.next == moves_.size()) {
        if (frame.verdict == Verdict::Lose)
          script_.step("done");
        remember(frame);
        moves_.resize(frame.first);
        path_.pop_back();
        if (!path_.empty())
          cursor_.undo();
        continue;
      }
      const std::uint32_t move = moves_[frame.next++];
      if (frame.verdict == Verdict::Lose && cursor_.write_symmetry(move, script_))
        continue;
      const Verdict next = opposite(frame.verdict);
      cursor_.write_move(frame.verdict == Verdict::Win ? "move" : "if", move, script_);
      cursor_.play_and_write(move, script_);
      if (cursor_.conclude(next, script_) || !open(next))
        cursor_.undo();
    }
  }

private:
  /// A position being written. Its moves run from `first` to the next frame's, or to the end.
  struct Frame {
    Verdict verdict;
    std::size_t first;
    std::size_t next;
    Key key;
    Script::LemmaId lemma;
    std::uint64_t steps_before;
  };

  struct Written {
    Script::LemmaId lemma;
    std::uint32_t steps; ///< The length of its proof.
  };
  static constexpr float max_load = 0.75F;
  /// While the map grows it holds its old slots and twice as many new ones, each with a header.
  static constexpr auto bytes_per_entry =
      static_cast<std::size_t>(3 * (8 + sizeof(Key) + sizeof(Written)) / max_load);

  /// When memory is short, the positions with the shortest proofs are dropped, to be proved again.
  void remember(const Frame& frame) {
    if (written_.size() >= max_written_)
      for (std::uint64_t least = 2; written_.size() > max_written_ / 2; least *= 2)
        for (auto entry = written_.begin(); entry != written_.end();)
          entry = entry->second.steps < least ? written_.erase(entry) : std::next(entry);
    written_.emplace(frame.key,
                     Written{frame.lemma, search::add_work(0, steps_ - frame.steps_before)});
  }

  /// Pushes a frame for the cursor's position. If the position has been written before, refers to
  /// that proof instead and returns false.
  bool open(Verdict verdict) {
    labels_.clear();
    const Key key = cursor_.labelled_key(labels_);
    if (const auto known = written_.find(key); known != written_.end()) {
      script_.see(known->second.lemma, labels_);
      return false;
    }
    path_.push_back({verdict, moves_.size(), moves_.size(), key, script_.lemma(labels_), steps_});
    if (verdict == Verdict::Win)
      moves_.push_back(winning_move());
    else
      cursor_.legal_moves(moves_);
    return true;
  }

  /// Returns the known winning move that should add the least to the proof, or searches for one.
  std::uint32_t winning_move() {
    children_.clear();
    cursor_.expand(children_);
    if (children_.size() == 1 || (!children_.empty() && children_.back().numbers.disproof == 0))
      return children_.back().move;
    std::optional<std::pair<std::uint32_t, std::uint32_t>> best;
    for (const Child& child : children_) {
      const auto entry = child.numbers.decided() ? std::nullopt : engine_.recall(child.key);
      if (entry && entry->numbers.disproof == 0) {
        const std::pair option(written_.contains(child.key) ? 0 : entry->work, child.move);
        best = std::min(best.value_or(option), option);
      }
    }
    if (best)
      return best->second;
    const Outcome outcome = engine_.solve(cursor_);
    if (outcome.verdict == Verdict::Lose)
      throw std::logic_error("the search has contradicted itself");
    if (outcome.verdict == Verdict::Unknown)
      throw Unfinished();
    return *outcome.move;
  }

  ProofCursor& cursor_;
  search::Engine& engine_;
  Script& script_;
  HashMap<Key, Written, KeyHash> written_;
  std::size_t max_written_;
  std::uint64_t steps_ = 0;
  std::vector<Frame> path_;
  std::vector<std::uint32_t> moves_;
  std::vector<Child> children_;
  std::vector<Symbol> labels_;
};

} // namespace

void write_strategy(ProofCursor& cursor, Verdict verdict, search::Engine& engine, Script& script) {
  StrategyWriter(cursor, engine, script).write(verdict);
}

} // namespace whowins::proof
