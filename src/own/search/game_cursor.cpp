#include "own/search/game_cursor.hpp"

namespace whowins::own {
namespace {

/// The salts for the needs 0 and 1. Checkpoints hold salted keys, so these must never change.
constexpr std::array<Key, 2> need_salts{
    {{0x3f84d5b5b5470917, 0x2ffd72dbd01adfb7}, {0x452821e638d01377, 0x9216d5d98979fb1b}}};

} // namespace

GameCursor::GameCursor(const AnyPosition& root, bool misere, Score need, const BoundsTables* known)
    : misere_(misere), root_need_(need), known_(known) {
  path_.push_back(root.clone());
}

// Where a probe can meet no draw, both needs have the same answer, and share a key.
Key GameCursor::salt(const AnyPosition& game, Score need) {
  return game.traits().may_draw() ? need_salts[static_cast<std::size_t>(need)] : Key{};
}

void GameCursor::learn_salted(Key key, Verdict verdict, std::uint32_t work, bool may_draw,
                              search::Engine& engine) {
  BoundsTable<false>& table = BoundsTables::of(engine).grown<false>(engine);
  // `work` counts nodes here, and a node is worth about four units of the table's work.
  const unsigned log_work = detail::log_of_work(std::uint64_t{4} * work);
  const bool is_met = verdict == Verdict::Win;
  // A key without salt comes from a game without draws, where not winning is losing.
  table.remember(key, {is_met ? Bounds{1, 1} : Bounds{-1, -1}, log_work});
  for (const Score need : {0, 1})
    if (may_draw)
      table.remember(key ^ need_salts[static_cast<std::size_t>(need)],
                     {is_met ? Bounds{need, 1} : Bounds{-1, need - 1}, log_work});
}

void GameCursor::learn(Key key, Verdict verdict, std::uint32_t work, search::Engine& engine) const {
  learn_salted(key, verdict, work, here().traits().may_draw(), engine);
}

std::unique_ptr<search::PortableCursor> GameCursor::copy() const {
  return std::make_unique<GameCursor>(here(), misere_, need(), known_);
}

std::unique_ptr<search::Search> GameCursor::make_search(search::Engine& engine) const {
  return std::make_unique<ProbeSearch>(here(), detail::Probe{Scale::Verdicts, need(), misere_},
                                       engine);
}

Key GameCursor::key() {
  return here().key(scratch_) ^ salt(here(), need());
}

void GameCursor::expand(std::vector<Child>& children) {
  const std::uint32_t count = here().list_moves();
  if (count == 0 && misere_) // Having no move wins, as if one led to a lost position.
    children.push_back({{}, ProofNumbers::lost()});
  const Score asked = 1 - need();
  AnyPosition::Pointer next;
  for (std::uint32_t move = 0; move < count; ++move) {
    poll_deadline(steps_per_call);
    here().play(move, next);
    const Key key = next->key(scratch_);
    Bounds known = detail::bounds_of(next->verdict(), next->verdict());
    if (!known.settle(asked) && next->traits().has_bounds && !misere_)
      known = next->bounds();
    if (!known.settle(asked) && known_ != nullptr && known_->verdicts.bytes() > 0)
      known = known_->verdicts.view().find(key).bounds;
    children.push_back({key ^ salt(here(), asked),
                        known.lower >= asked  ? ProofNumbers::won()
                        : known.upper < asked ? ProofNumbers::lost()
                                              : ProofNumbers(),
                        move});
  }
}

void GameCursor::play(std::uint32_t move) {
  AnyPosition::Pointer next;
  here().play(move, next);
  path_.push_back(std::move(next));
}

void GameCursor::write_position(const search::LineSink& line) const {
  line("need", std::array{static_cast<std::uint32_t>(need())});
}

void GameCursor::legal_moves(std::vector<std::uint32_t>& moves) const {
  for (std::uint32_t move = 0, count = here().list_moves(); move < count; ++move)
    moves.push_back(move);
}

} // namespace whowins::own
