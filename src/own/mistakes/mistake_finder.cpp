// Looks for mistakes in a game's code, by walking the game depth first in a random order. Nearby
// lines of play transpose, so the walk meets many keys twice, and can compare the positions that
// share one.
#include "own/mistakes/mistake_finder.hpp"

#include "base/platform/machine.hpp"
#include "own/mistakes/sum_check.hpp"

#include <whowins/detail/size_sampler.hpp>
#include <whowins/error.hpp>

#include <random>

namespace whowins::own {
namespace {

using detail::AnyMistake;

/// What a visit takes beside its position, with its entries in the hash tables.
constexpr std::size_t bytes_per_visit = 200;

/// One search for mistakes. A mistake that is certain is thrown as far as `run`, and ends it.
class MistakeFinder {
public:
  struct Plan {
    bool misere;
    bool is_brief; ///< Whether to look only for what would make a solve wrong.
    // The positions that it may still visit, and the moves that it may still make.
    std::int64_t positions;
    std::int64_t moves;
    std::uint64_t seed;
    std::size_t bytes; ///< For the positions that it meets, all of which it keeps.
    std::function<void()> on_position = [] {};
  };

  // Minimax may make four moves for each move of the walks, which have at most about 50 to a
  // position.
  explicit MistakeFinder(Plan plan)
      : plan_(std::move(plan)),
        bare_(plan_.misere, 4 * std::min(plan_.moves, 50 * plan_.positions)),
        random_(static_cast<std::uint32_t>(plan_.seed)) {}

  std::optional<AnyMistake> run(const AnyPosition& start) try {
    for (bool is_done = false; !is_done && plan_.positions > 0 && plan_.moves > 0;) {
      ++walk_;
      is_done = walk(start);
      check_hints();
    }
    return std::move(suspicion_);
  } catch (AnyMistake& mistake) {
    return std::move(mistake);
  }

private:
  static constexpr std::size_t no_parent = SIZE_MAX;
  /// In a sum, one side may move twice running in a part. So a walk may also pass the turn.
  static constexpr std::uint32_t pass = UINT32_MAX;

  /// A position that was reached, and the move from its parent.
  struct Visit {
    AnyPosition::Pointer position;
    std::size_t parent; ///< `no_parent` at the root of a walk.
    std::uint32_t move;
    MoveEffect effect{};
    /// For each `Identity`, a digest of the positions that its moves lead to, in any order.
    std::array<Key, 2> children_digests{};
    std::size_t walk = 0; ///< The last walk that went on from this position.
  };
  /// The two ways in which a game says that positions are the same.
  enum Identity : std::uint8_t { ByEncoding, ByKey };

  Key name_of(const AnyPosition& position, Identity identity) {
    return identity == ByKey ? position.key(scratch_) : encoding_of(position);
  }

  Key encoding_of(const AnyPosition& position) {
    scratch_.clear();
    position.encode(scratch_);
    return detail::key_of(scratch_.words());
  }

  /// For a message: the moves that lead to a visit, and then `position`.
  std::string describe(std::size_t index, const AnyPosition& position) const {
    std::vector<std::size_t> route;
    for (; visits_[index].parent != no_parent; index = visits_[index].parent)
      route.push_back(index);
    std::string moves;
    bool are_shown = true; // A game can show either all of its moves or none.
    for (const std::size_t step : route | std::views::reverse) {
      const Visit& after = visits_[step];
      if (after.move == pass) {
        moves += " (pass)";
        continue;
      }
      const AnyPosition::Pointer before = visits_[after.parent].position->clone();
      const std::string move = after.move < before->list_moves() ? before->show(after.move) : "";
      are_shown = !move.empty();
      moves += ' ' + (are_shown ? move : std::to_string(after.move));
    }
    const std::string shown = position.show();
    return (route.empty() ? "\nAt the start"
            : are_shown   ? "\nAfter the moves"
                          : "\nAfter the moves at these places in their lists:") +
           moves + (shown.empty() ? "" : '\n' + shown);
  }

  AnyMistake mistake(const std::string& cause, std::size_t first, std::size_t second,
                     const AnyPosition& other) const {
    const AnyPosition& one = *visits_[first].position;
    return {cause + describe(first, one) + describe(second, other), one.clone(), other.clone()};
  }

  /// Throws a mistake between a visit and a second position that the same moves lead to.
  [[noreturn]] void report(const std::string& cause, std::size_t index,
                           const AnyPosition& second) const {
    throw mistake(cause, index, index, second);
  }

  /// Keeps the first mistake that is not certain, in case no certain one is found.
  void suspect(const std::string& cause, std::size_t first, std::size_t second,
               const AnyPosition& other) {
    if (!suspicion_ && !plan_.is_brief)
      suspicion_.emplace(mistake(cause, first, second, other)).is_certain = false;
  }

  /// Each walk starts from the root again, and may take more steps than the one before. Returns
  /// whether it has seen the whole game.
  bool walk(const AnyPosition& start) {
    std::vector<Visit> stack;
    stack.push_back({start.clone(), no_parent, 0});
    for (std::size_t steps = 0; !stack.empty(); ++steps) {
      if (plan_.positions <= 0 || plan_.moves <= 0 ||
          steps == (plan_.is_brief ? 100 : 1000) * walk_)
        return false;
      plan_.on_position();
      --plan_.positions;
      --plan_.moves;
      visits_.push_back(std::move(stack.back()));
      stack.pop_back();
      std::vector<Visit> children = inspect(visits_.size() - 1);
      std::ranges::shuffle(children, random_);
      std::ranges::move(children, std::back_inserter(stack));
    }
    return true;
  }

  /// Returns the children, unless this walk has been here before.
  std::vector<Visit> inspect(std::size_t index) {
    const AnyPosition& position = *visits_[index].position;
    if (position.verdict() != Verdict::Unknown)
      return {};
    // A brief check ends at a position that has more moves than it may still make.
    if (const std::uint32_t count = position.clone()->count_replies();
        plan_.is_brief && count > plan_.moves) {
      plan_.moves = 0;
      return {};
    }
    std::vector<Visit> children = children_of(index);
    if (kept_bytes_ > plan_.bytes) { // Some children are missing, so nothing can be compared.
      plan_.moves = 0;
      return {};
    }
    std::size_t first_visit = 0; // Only the encoding decides whether it was visited before.
    for (const Identity identity : {ByEncoding, ByKey}) {
      visits_[index].children_digests[identity] = digest_of(children, identity);
      const auto entry = first_visits_[identity].try_emplace(name_of(position, identity), index);
      compare(entry.first->second, index, identity);
      first_visit = identity == ByEncoding ? entry.first->second : first_visit;
    }
    if (first_visit == index && position.traits().has_hints_to_check() && !plan_.misere)
      unchecked_hints_.push_back(index);
    if (std::exchange(visits_[first_visit].walk, walk_) == walk_)
      children.clear();
    return children;
  }

  /// Makes each move on two copies, and checks that they agree and leave the original as it was.
  std::vector<Visit> children_of(std::size_t index) {
    const AnyPosition& position = *visits_[index].position;
    const Key before = encoding_of(position);
    const AnyPosition::Pointer copy = position.clone();
    const AnyPosition::Pointer other = position.clone();
    const std::uint32_t count = copy->list_moves();
    if (other->list_moves() != count)
      report("moves() gives two different lists for one position.", index, position);
    std::vector<Visit> children;
    AnyPosition::Pointer next;
    for (std::uint32_t move = 0; move < count && kept_bytes_ <= plan_.bytes; ++move) {
      poll_deadline(4 * steps_per_call);
      --plan_.moves;
      children.push_back({nullptr, index, move});
      AnyPosition::Pointer& child = children.back().position;
      children.back().effect = copy->apply(move, child);
      kept_bytes_ += bytes_per_visit + sizes_.of_position(*child);
      if (encoding_of(position) != before)
        report("play() on a copy changes the original too, so the two share their state.", index,
               *child);
      other->play(move, next);
      if (encoding_of(*next) != encoding_of(*child)) {
        visits_.push_back(std::move(children.back()));
        report(position.traits().is_interpreted
                   ? "The same move gave two positions that are not equal. Their class may lack "
                     "__eq__ and __hash__, which a NamedTuple or a frozen dataclass has. Or else "
                     "moves() changes its order, or play() depends on more than the position."
                   : "One place in the list of moves leads to two positions: moves() changes its "
                     "order, or play() depends on more than the position.",
               visits_.size() - 1, *next);
      }
      other->try_undo(move);
      if (encoding_of(*other) != before || other->key(scratch_) != position.key(scratch_))
        report("undo() does not bring back the position that was there before play().", index,
               *other);
    }
    if (position.traits().is_partisan) {
      children.push_back({position.clone(), index, pass});
      children.back().position->set_side(opponent(position.side()));
      kept_bytes_ += bytes_per_visit + sizes_.of_position(position);
    }
    return children;
  }

  Key digest_of(const std::vector<Visit>& children, Identity identity) {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> names;
    for (const Visit& child : children) {
      const Verdict known = child.position->verdict();
      const Key name = known != Verdict::Unknown ? Key{static_cast<std::uint64_t>(known)}
                                                 : name_of(*child.position, identity);
      names.emplace_back(name.low + static_cast<std::uint64_t>(child.effect.gain),
                         name.high + (child.effect.keeps_turn ? 1 : 0));
    }
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return hash(std::as_bytes(std::span(names)));
  }

  /// Two positions with one name should have the same children. If they do not, minimax shows
  /// whether that changes the result.
  void compare(std::size_t first, std::size_t second, Identity identity) {
    if (visits_[first].children_digests[identity] == visits_[second].children_digests[identity])
      return;
    const AnyPosition& position = *visits_[second].position;
    const bool is_scored = position.traits().has_gain;
    const std::optional<Score> one = bare_.score(*visits_[first].position);
    const std::optional<Score> other = one ? bare_.score(position) : one;
    const std::string same = position.traits().is_interpreted ? "Two positions are equal, but "
                             : identity == ByKey
                                 ? "key() gives the same for two positions, but "
                                 : "encode() gives the same for two positions, but ";
    const std::string advice = position.traits().is_interpreted
                                   ? ". Does their equality leave out a field?"
                                   : ". Does it leave out the player to move?";
    if (other && one != other)
      throw mistake(same + (is_scored ? "the value" : "the verdict") + " of the first is " +
                        shown(*one, position) + " and that of the second is " +
                        shown(*other, position) + advice,
                    first, second, position);
    suspect(same + "their moves lead to different ones" + advice, first, second, position);
  }

  /// The last come first. They are the smallest, so the budget for bare values goes furthest.
  void check_hints() {
    for (; !unchecked_hints_.empty(); unchecked_hints_.pop_back()) {
      const std::size_t index = unchecked_hints_.back();
      const AnyPosition& position = *visits_[index].position;
      if (position.traits().has_bounds)
        check_bounds(index);
      if (position.traits().has_parts && !position.traits().lists_parts)
        if (const auto fault = check_sum(position, plan_.is_brief, bare_))
          report(fault->cause, index, *fault->witness);
    }
  }

  void check_bounds(std::size_t index) {
    const AnyPosition& position = *visits_[index].position;
    const auto [lower, upper] = position.bounds();
    const Score most = highest(verdict_scale(position));
    if (lower == -most && upper == most)
      return;
    const std::optional<Score> score = lower <= upper ? bare_.score(position) : std::nullopt;
    if (lower <= upper && (!score || (lower <= *score && *score <= upper)))
      return;
    const std::string fault = !score ? "a least of " + shown(lower, position) + ", and a most of " +
                                           shown(upper, position)
                              : *score < lower ? "at least " + shown(lower, position)
                                               : "at most " + shown(upper, position);
    throw AnyMistake{"bounds() gives " + fault +
                         (score ? ", but the player to move gets " + shown(*score, position) : "") +
                         "." + describe(index, position),
                     position.clone(), position.clone()};
  }

  /// A score on the game's `verdict_scale`, for a message.
  static std::string shown(Score score, const AnyPosition& game) {
    return game.traits().has_gain ? std::to_string(score)
                                  : std::string(to_string(detail::verdict_of(score)));
  }

  Plan plan_;
  BareValues bare_;
  detail::SizeSampler sizes_;
  std::size_t kept_bytes_ = 0;
  std::size_t walk_ = 0;
  std::vector<Visit> visits_;
  std::vector<std::size_t> unchecked_hints_;
  std::array<std::unordered_map<Key, std::size_t, KeyHash>, 2> first_visits_;
  std::optional<AnyMistake> suspicion_;
  std::minstd_rand random_;
  Encoder scratch_{detail::Packed{}};
};

} // namespace

void check_briefly(const AnyPosition& start, bool misere, std::uint64_t moves, std::uint64_t seed) {
  constexpr std::size_t most_bytes = std::size_t{4} << 20U;
  const std::size_t bytes = bytes_per_visit + start.position_bytes(detail::Measure::Estimate);
  const auto most = static_cast<std::int64_t>(std::min<std::uint64_t>(moves, most_bytes / bytes));
  if (const auto mistake = MistakeFinder({misere, true, most, most, seed, most_bytes}).run(start))
    throw MistakeInRules("whowins: the rules have a mistake. " + mistake->description);
}

} // namespace whowins::own

std::optional<whowins::detail::AnyMistake>
whowins::detail::find_any_mistake(const AnyPosition& start, std::size_t positions, bool misere,
                                  std::function<void()> on_position) {
  const auto most = static_cast<std::int64_t>(std::min<std::size_t>(positions, INT32_MAX));
  return own::MistakeFinder({misere, false, most, INT64_MAX / 4, 1, platform::default_memory(),
                             std::move(on_position)})
      .run(start);
}
