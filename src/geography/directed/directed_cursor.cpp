#include "geography/directed/directed_cursor.hpp"

#include "geography/logarithm.hpp"
#include "search/ablation.hpp"

namespace whowins::geography {
namespace {

/// The initial proof numbers. A loss needs every move refuted, and either verdict is cheaper in a
/// smaller position. Size counts for more in vertex geography, where moves differ far more in how
/// much they cut off.
ProofNumbers directed_prior(const ArcPosition& position) {
  const float power = position.used_up() == Uses::Vertices ? 8 : 2;
  const float log_size =
      ablation::uses("size") ? power * (2.5F + rough_log2(position.share_left())) : 0;
  const auto moves = static_cast<float>(position.moves_left(position.token()));
  return estimate(log_size, log_size + rough_log2(moves));
}

} // namespace

Child DirectedCursor::make_child(EdgeId arc) {
  const ArcPosition::Mark mark = position_.mark();
  position_.play(arc);
  Child child{{}, {}, arc};
  if (const Verdict verdict = position_.reduce().verdict; verdict != Verdict::Unknown) {
    child.numbers = verdict == Verdict::Win ? ProofNumbers::won() : ProofNumbers::lost();
  } else {
    child.key = position_.key();
    child.numbers = directed_prior(position_);
  }
  position_.roll_back(mark);
  return child;
}

void DirectedCursor::expand(std::vector<Child>& children) {
  bool won = false;
  position_.for_each_move(position_.token(), [&](EdgeId arc) {
    if (!won)
      won = children.emplace_back(make_child(arc)).numbers.disproof == 0;
  });
}

void DirectedCursor::advance(EdgeId arc, proof::Script* script) {
  path_.push_back(position_.mark());
  position_.play(arc);
  finding_ = position_.reduce(script);
}

void DirectedCursor::legal_moves(std::vector<std::uint32_t>& moves) const {
  position_.for_each_move(position_.token(), [&moves](EdgeId arc) { moves.push_back(arc); });
}

bool DirectedCursor::conclude(Verdict verdict, proof::Script& script) {
  if (finding_.verdict == verdict)
    position_.write(finding_, script);
  return finding_.verdict == verdict;
}

void DirectedCursor::undo() {
  position_.roll_back(path_.back());
  path_.pop_back();
}

} // namespace whowins::geography
