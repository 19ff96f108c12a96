#include "own/forms/thermograph.hpp"

#include <unordered_map>

namespace whowins::own {
namespace {

/// A side's score as a function of the temperature, from -1 upwards. The score is the value for
/// Left and its negative for Right, so that the two sides need no separate code. It is level or
/// falls at the rate 1, and its pieces do so in turn.
class Wall {
public:
  struct Piece {
    Dyadic start; ///< A temperature.
    Dyadic score; ///< At the start.
    bool falls;

    Dyadic score_at(Dyadic temperature) const {
      return falls ? score - (temperature - start) : score;
    }
  };

  const std::vector<Piece>& pieces() const { return pieces_; }

  /// From the start of this piece on, the wall follows it.
  void continue_with(Piece piece) {
    while (!pieces_.empty() && pieces_.back().start >= piece.start)
      pieces_.pop_back();
    if (pieces_.empty() || pieces_.back().falls != piece.falls)
      pieces_.push_back(piece);
  }

  /// What the opponent gets by paying the tax and moving to the position of this wall.
  Wall before_move() const {
    Wall result;
    for (const auto& [start, score, falls] : pieces_)
      result.continue_with({start, -score - start, !falls});
    return result;
  }

private:
  std::vector<Piece> pieces_;
};

/// Calls `visit` for each range of temperatures in which neither wall bends, with both pieces cut
/// to its start, and with a test of whether a later temperature is still within it.
template <class Visit>
void for_each_range(const Wall& a, const Wall& b, Visit visit) {
  std::span one(a.pieces());
  std::span other(b.pieces());
  for (std::optional<Dyadic> start = -1; start;) {
    std::optional<Dyadic> end;
    for (auto* pieces : {&one, &other}) {
      if (pieces->size() > 1 && (*pieces)[1].start == *start)
        *pieces = pieces->subspan(1);
      if (pieces->size() > 1)
        end = std::min(end.value_or((*pieces)[1].start), (*pieces)[1].start);
    }
    const auto cut = [&](const Wall::Piece& piece) {
      return Wall::Piece{*start, piece.score_at(*start), piece.falls};
    };
    visit(cut(one.front()), cut(other.front()), [end](Dyadic at) { return !end || at < *end; });
    start = end;
  }
}

Wall higher_of(const Wall& a, const Wall& b) {
  Wall result;
  for_each_range(a, b, [&](Wall::Piece high, Wall::Piece low, auto is_within) {
    if (high.score < low.score)
      std::swap(high, low);
    result.continue_with(high);
    if (const Dyadic crossing = high.start + (high.score - low.score);
        high.falls && !low.falls && is_within(crossing))
      result.continue_with({crossing, low.score, false});
  });
  return result;
}

/// Above the temperature at which two scaffolds meet, neither side wants to move.
void raise_mast(BySide<Wall>& walls) {
  std::optional<Wall::Piece> mast;
  for_each_range(walls[Side::Left], walls[Side::Right],
                 [&](const Wall::Piece& left, const Wall::Piece& right, auto is_within) {
                   const Dyadic gap = left.score + right.score;
                   if (mast || (gap != 0 && !left.falls && !right.falls))
                     return;
                   const Dyadic meeting =
                       left.start + (left.falls && right.falls ? gap.half() : gap);
                   if (is_within(meeting))
                     mast = {meeting, left.score_at(meeting), false};
                 });
  walls[Side::Left].continue_with(mast.value());
  walls[Side::Right].continue_with({mast->start, -mast->score, false});
}

class WallFinder {
public:
  explicit WallFinder(FormStore& store) : store_(store) {}

  const BySide<Wall>& walls_of(const Form* form) {
    // Beyond two ups or *2, a thermograph does not change.
    if (const NumberUpStar* const atom = form->atom)
      form = store_.intern({atom->number, std::clamp<std::int64_t>(atom->ups, -2, 2),
                            std::min<std::int64_t>(atom->nimber, 2)});
    if (const auto known = walls_.find(form); known != walls_.end())
      return known->second;
    poll_deadline(64);
    BySide<Wall> walls;
    if (form->is_number() && form->atom->number.is_integer()) {
      walls[Side::Left].continue_with({-1, form->atom->number, false});
      walls[Side::Right].continue_with({-1, -form->atom->number, false});
    } else {
      for (const Side side : both_sides)
        walls[side] = scaffold_of(form, side);
      raise_mast(walls);
    }
    return walls_[form] = std::move(walls);
  }

private:
  /// What `side` gets by its best move, at each temperature. Only an integer has no move.
  Wall scaffold_of(const Form* form, Side side) {
    Wall best;
    for (const Form* option : store_.options(form, side)) {
      const Wall wall = walls_of(option)[opponent(side)].before_move();
      best = best.pieces().empty() ? wall : higher_of(best, wall);
    }
    return best;
  }

  FormStore& store_;
  std::unordered_map<const Form*, BySide<Wall>> walls_;
};

} // namespace

Thermograph thermograph_of(const Form* form, FormStore& store) {
  WallFinder finder(store);
  const BySide<Wall>& walls = finder.walls_of(form);
  Thermograph thermograph;
  for (const Wall::Piece& piece : walls[Side::Left].pieces())
    thermograph.left.push_back({piece.score, piece.start});
  for (const Wall::Piece& piece : walls[Side::Right].pieces())
    thermograph.right.push_back({-piece.score, piece.start});
  return thermograph;
}

Dyadic stop_of(const Form* form, Side side, FormStore& store) {
  BySide<std::unordered_map<const Form*, Dyadic>> known;
  const auto stop = [&](const auto& self, const Form* game, Side first) -> Dyadic {
    if (game->atom != nullptr)
      return game->atom->number;
    if (const auto found = known[first].find(game); found != known[first].end())
      return found->second;
    std::vector<Dyadic> stops;
    for (const Form* option : polled(store.options(game, first)))
      stops.push_back(self(self, option, opponent(first)));
    return known[first][game] =
               first == Side::Left ? std::ranges::max(stops) : std::ranges::min(stops);
  };
  return stop(stop, form, side);
}

} // namespace whowins::own
