#include "own/analyse.hpp"

namespace whowins::own {
namespace {

class Analyser {
public:
  Analyser(Driver& driver, AnyPosition& root, AnyAnalysis& analysis)
      : driver_(driver), root_(root), analysis_(analysis), is_scored_(root.traits().has_gain) {}

  void answer(Wanted wanted) {
    find_verdict();
    if (wanted.grundy)
      find_grundy();
    const bool has_length =
        !is_scored_ && (analysis_.verdict == Verdict::Win || analysis_.verdict == Verdict::Lose);
    // The Grundy values of a sum say nothing of its length, which needs a search of whole sums.
    const bool is_sum = root_.traits().has_parts && !query_.is_misere();
    if (has_length && (wanted.length || (wanted.line && !is_sum)))
      find_length(wanted.length);
    if (wanted.line && analysis_.verdict != Verdict::Unknown)
      find_line(has_length);
    if (wanted.moves && analysis_.move)
      judge_moves();
  }

private:
  void find_verdict() {
    if (is_scored_) {
      const ProbeResult found = driver_.exact_score(root_, any_points);
      analysis_.move = found.move;
      analysis_.value = score_ = found.score;
      analysis_.verdict = score_ ? detail::verdict_of(*score_) : Verdict::Unknown;
    } else {
      const Outcome outcome = driver_.decide(root_, Driver::Goal::NextQuestion);
      analysis_.verdict = outcome.verdict;
      analysis_.move = outcome.move;
    }
  }

  // The search may meet a class whose rules allow no Grundy value, so the traits are read again
  // after it.
  void find_grundy() {
    const auto has_none = [this] {
      return !grundy_objection(root_.traits(), query_.is_misere()).empty();
    };
    const std::optional<std::uint32_t> value = has_none() ? std::nullopt : driver_.grundy(root_);
    analysis_.grundy = has_none() ? std::nullopt : value;
    if (!value && query_.stop_reason() == StopReason::None)
      analysis_.grundy_missing = grundy_with_cycle; // `explain_missing_grundy` has the last word.
  }

  // A length can cost far more than a verdict. If it is wanted only to choose the line, it gets a
  // budget.
  void find_length(bool is_asked) {
    const search::NodeBudget max_nodes =
        is_asked ? search::unlimited_nodes : 100'000 + 4 * query_.statistics().nodes;
    const ProbeResult found =
        driver_.exact_score(root_,
                            analysis_.verdict == Verdict::Win ? Bounds{1, detail::won_now}
                                                              : Bounds{-detail::won_now, -1},
                            max_nodes);
    if (score_ = found.score; !score_)
      return;
    analysis_.move = found.move;
    analysis_.length = detail::won_now - std::abs(*score_);
  }

  // Moves that each keep the win may together lead round a cycle. A costlier method then chooses
  // them.
  void find_line(bool has_length) try {
    LineEnd ending = follow_line();
    if (ending == LineEnd::Cycle) {
      driver_.prevent_cycles(root_);
      if (!query_.must_stop())
        find_verdict(); // The first move must come from that method too.
      ending = follow_line();
    }
    // A won or lost line is best only if it was chosen by its length.
    analysis_.line_is_best = ending == LineEnd::Whole && (score_ || !has_length);
  } catch (const EndlessGain&) {
    // The game allows no sweep. Its value is proven all the same, so only the line is cut short.
    analysis_.line_is_best = false;
  }

  enum class LineEnd : std::uint8_t { Whole, Cut, Cycle };

  /// Makes the moves that keep the root's exact score if that is known, or else its verdict.
  LineEnd follow_line() {
    std::vector<std::uint32_t>& line = analysis_.line;
    line.clear();
    Encoder scratch{detail::Packed{}};
    std::unordered_set<Key, KeyHash> seen{root_.key(scratch)};
    AnyPosition::Pointer position = root_.clone();
    AnyPosition::Pointer next;
    std::optional<Score> score = score_;
    bool is_drawn = analysis_.verdict == Verdict::Draw;
    for (std::optional<std::uint32_t> move = analysis_.move; move;) {
      line.push_back(*move);
      position->list_moves();
      const MoveEffect effect = position->apply(*move, next);
      position.swap(next);
      if (score) { // This undoes `score_before`.
        const Score own = is_scored_ ? *score - effect.gain : *score + detail::sign(*score);
        score = effect.keeps_turn ? own : -own;
        is_drawn = score == 0;
      }
      if (position->verdict() != Verdict::Unknown)
        break;
      constexpr std::size_t bytes_per_move = 64; // In `line` and `seen` together.
      if (query_.must_stop(bytes_per_move * line.size()))
        return LineEnd::Cut;
      if (!seen.insert(position->key(scratch)).second)
        return is_drawn ? LineEnd::Whole : LineEnd::Cycle;
      if (score) {
        const ProbeResult found = driver_.exact_score(*position, {*score, *score});
        if (!found.score)
          return LineEnd::Cut;
        move = found.move;
      } else {
        const Outcome outcome = driver_.decide(*position);
        if (outcome.verdict == Verdict::Unknown)
          return LineEnd::Cut;
        move = outcome.move;
      }
    }
    return LineEnd::Whole;
  }

  void judge_moves() {
    const std::uint32_t count = root_.list_moves();
    for (std::uint32_t move = 0; move < count; ++move)
      analysis_.moves.emplace_back(move, Verdict::Unknown);
    analysis_.move_values.resize(is_scored_ ? count : 0);
    for (AnyPosition::Pointer next; auto& [move, verdict] : analysis_.moves) {
      if (query_.must_stop())
        return;
      const MoveEffect effect = root_.apply(move, next);
      if (!is_scored_) {
        const Verdict after = driver_.decide(*next).verdict;
        verdict = effect.keeps_turn ? after : opposite(after);
      } else if (const auto after = driver_.exact_score(*next, any_points).score) {
        verdict = detail::verdict_of(
            analysis_.move_values[move].emplace(score_before(Scale::Points, effect, *after)));
      }
    }
  }

  Driver& driver_;
  Query& query_ = driver_.query();
  AnyPosition& root_;
  AnyAnalysis& analysis_;
  bool is_scored_;
  std::optional<Score> score_; ///< The root's, in points or in lengths.
};

} // namespace

void analyse(Driver& driver, AnyPosition& root, Wanted wanted, AnyAnalysis& analysis) {
  Analyser(driver, root, analysis).answer(wanted);
}

void explain_missing_grundy(const AnyPosition& root, bool misere, AnyAnalysis& analysis) {
  if (const std::string_view objection = grundy_objection(root.traits(), misere);
      !objection.empty())
    analysis.grundy_missing = objection;
  else if (analysis.grundy_missing.empty())
    analysis.grundy_missing = grundy_at_limit;
}

} // namespace whowins::own
