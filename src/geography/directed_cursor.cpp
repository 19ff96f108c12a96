#include "geography/directed_cursor.hpp"

namespace whowins::geography {

Child DirectedCursor::describe(EdgeId arc) {
  const ArcPosition::Mark mark = position_.mark();
  position_.play(arc);
  Child child{{}, {}, arc};
  if (const Verdict verdict = position_.reduce().verdict; verdict != Verdict::Unknown) {
    child.numbers = verdict == Verdict::Win ? Numbers::won() : Numbers::lost();
  } else {
    child.key = position_.key();
    child.numbers.disproof = 0;
    position_.for_each_move(position_.token(), [&child](EdgeId) { ++child.numbers.disproof; });
  }
  position_.roll_back(mark);
  return child;
}

void DirectedCursor::expand(std::vector<Child>& children) {
  bool won = false;
  position_.for_each_move(position_.token(), [&](EdgeId arc) {
    if (!won)
      won = children.emplace_back(describe(arc)).numbers.disproof == 0;
  });
}

void DirectedCursor::advance(EdgeId arc, proof::Script* script) {
  path_.push_back(position_.mark());
  position_.play(arc);
  finding_ = position_.reduce(script);
}

void DirectedCursor::replies(std::vector<Reply>& replies) const {
  position_.for_each_move(position_.token(), [&replies](EdgeId arc) { replies.push_back({arc}); });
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
