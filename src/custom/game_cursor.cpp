#include "custom/game_cursor.hpp"

#include <algorithm>

namespace whowins::custom {
namespace {

/// Whom a draw favours is part of the position. Checkpoints hold salted keys, so these must stay.
Key salt_of(Draws draws) {
  constexpr std::array<Key, 3> salts{
      {{}, {0x452821e638d01377, 0x9216d5d98979fb1b}, {0x3f84d5b5b5470917, 0x2ffd72dbd01adfb7}}};
  return salts[static_cast<std::size_t>(draws)];
}

} // namespace

GameCursor::GameCursor(const AnyPosition& root, bool misere, Draws draws)
    : traits_(root.traits()), misere_(misere), draws_(draws) {
  path_.push_back({root.clone()});
}

std::unique_ptr<search::PortableCursor> GameCursor::copy() const {
  return std::make_unique<GameCursor>(here(), misere_, draws_at(depth_));
}

Draws GameCursor::draws_at(std::size_t depth) const {
  if (draws_ == Draws::Unexpected || depth % 2 == 0)
    return draws_;
  return draws_ == Draws::Win ? Draws::Lose : Draws::Win;
}

Key GameCursor::key() {
  return here().key(scratch_) ^ salt_of(draws_at(depth_));
}

void GameCursor::expand(std::vector<Child>& children) {
  const std::uint32_t count = here().list_moves();
  path_[depth_].moves_so_far = count + (depth_ > 0 ? path_[depth_ - 1].moves_so_far : 0);
  if (count == 0 && misere_) // Having no move wins, as if one led to a lost position.
    children.push_back({{}, Numbers::lost()});

  const Draws draws = draws_at(depth_ + 1);
  const Key salt = salt_of(draws);
  for (std::uint32_t move = 0; move < count; ++move) {
    poll_deadline(steps_per_call);
    const auto [key, verdict] = here().glance(move, scratch_);
    if (verdict == Verdict::Unknown) {
      children.push_back({key ^ salt, {}, move});
    } else if (verdict == Verdict::Draw && draws == Draws::Unexpected) {
      throw MetDraw{};
    } else if (verdict == Verdict::Draw ? draws == Draws::Win : verdict == Verdict::Win) {
      children.push_back({{}, Numbers::won(), move});
    } else {
      children.push_back({{}, Numbers::lost(), move});
      return;
    }
  }
}

void GameCursor::play(std::uint32_t move) {
  if (depth_ + 1 == path_.size())
    path_.emplace_back();
  here().play(move, path_[depth_ + 1].position);
  ++depth_;
}

// A position's own allocations cannot be seen, so its encoding stands in for them.
std::size_t GameCursor::bytes() const {
  return (depth_ + 1) * (sizeof(Ply) + traits_.position_bytes + scratch_.words().size_bytes()) +
         path_[depth_].moves_so_far * traits_.move_bytes;
}

// The game's estimate comes first. Without one, the fewer replies a move leaves the smaller its
// proof is likely to be, and the history breaks ties. The search breaks the rest by the list's
// order.
void GameCursor::rank(std::span<Child> open) {
  constexpr int widest = Numbers::largest / 2 - 1;
  constexpr std::uint32_t most_replies = (Numbers::largest >> 16U) - 2;
  if (open.size() > most_ranked && !traits_.has_estimate)
    return;
  for (Child& child : open) {
    poll_deadline(steps_per_call);
    if (traits_.has_estimate) {
      child.numbers.disproof =
          widest + 1 + std::clamp(here().estimate(child.move), -widest, widest);
    } else if (const std::uint32_t replies = here().count_replies(child.move); replies > 0) {
      child.numbers.disproof = std::min(replies, most_replies) << 16U | failure_rate(child.move);
    } else if (misere_) {
      child.numbers = Numbers::won();
    } else {
      child.numbers = Numbers::lost();
      return;
    }
  }
}

void GameCursor::learn(const Child& child) {
  // A short search says little about a move, and there are so many that they would drown the rest.
  constexpr std::uint64_t least_work = 64;
  if (traits_.has_estimate || child.work < least_work)
    return;
  std::uint16_t& rate = failure_rate(child.move);
  const int sample = child.numbers.disproof == 0 ? 0 : UINT16_MAX;
  rate = static_cast<std::uint16_t>(rate + (sample - rate) / 64);
}

std::uint16_t& GameCursor::failure_rate(std::uint32_t move) {
  constexpr unsigned bits = 13;
  if (failure_rates_.empty())
    failure_rates_.assign(std::size_t{2} << bits, UINT16_MAX / 2);
  const std::uint64_t code = here().code_of(move);
  const auto slot =
      static_cast<std::size_t>((code ^ code >> 29U) * 0x9e3779b97f4a7c15 >> (64 - bits));
  return failure_rates_[2 * slot + depth_ % 2];
}

void GameCursor::write_position(const search::LineSink& line) const {
  line("draws", std::array{static_cast<std::uint32_t>(draws_at(depth_))});
}

void GameCursor::legal_moves(std::vector<std::uint32_t>& moves) const {
  for (std::uint32_t move = 0, count = here().list_moves(); move < count; ++move)
    moves.push_back(move);
}

} // namespace whowins::custom

// Both the list and what a search keeps of each move may have room for twice as many.
void whowins::detail::check_listing(std::size_t moves, std::size_t move_bytes) {
  LimitScope::check_deadline();
  if (moves > UINT32_MAX / 2)
    throw OutOfMemory();
  LimitScope::check_memory(std::uint64_t{2} * moves * (move_bytes + sizeof(Child)));
}
