// Looks for faults in a game's rules.
#include "own/mistakes/inspection.hpp"

#include "base/platform/machine.hpp"
#include "own/mistakes/bare_values.hpp"

#include <whowins/detail/size_sampler.hpp>
#include <whowins/error.hpp>

#include <random>

namespace whowins::own {
namespace {

using detail::AnyMistake;

/// Walks the game depth first in a random order, and starts again now and then. Neighbouring lines
/// transpose, so it meets many positions twice. It throws the first `AnyMistake` that is certain.
class Inspection {
public:
  /// A brief one looks only for what would make a solve wrong.
  struct Plan {
    bool misere;
    bool is_brief;
    std::int64_t positions;
    std::int64_t moves;
    std::uint64_t seed;
    std::size_t bytes; ///< For the positions that it meets, all of which it keeps.
  };

  explicit Inspection(Plan plan)
      : plan_(plan), bare_left_(4 * std::min(plan.moves, 50 * plan.positions)),
        random_(static_cast<std::uint32_t>(plan.seed)) {}

  std::optional<AnyMistake> run(const AnyPosition& start) try {
    for (walk_ = 1; plan_.positions > 0 && plan_.moves > 0 && !walk(start);)
      ++walk_;
    return std::move(suspicion_);
  } catch (AnyMistake& mistake) {
    return std::move(mistake);
  }

private:
  /// A position that was met, and the way there.
  struct Sighting {
    AnyPosition::Pointer position;
    std::size_t parent;
    std::uint32_t move;
    detail::Step step{};
    /// For each `Identity`, a digest of the positions that its moves lead to, in any order.
    std::array<Key, 2> futures{};
    std::size_t walk = 0;
  };
  enum Identity : std::uint8_t { ByEncoding, ByKey };

  Key name_of(const AnyPosition& position, Identity identity) {
    return identity == ByKey ? position.key(scratch_) : encoding_of(position);
  }

  Key encoding_of(const AnyPosition& position) {
    scratch_.clear();
    position.encode(scratch_);
    return detail::key_of(scratch_.words());
  }

  /// The moves that lead to a sighting, and the position that is to be shown there.
  std::string describe(std::size_t index, const AnyPosition& position) const {
    std::vector<std::size_t> route;
    for (; index != 0; index = sightings_[index].parent)
      route.push_back(index);
    std::string moves;
    bool are_shown = true;
    for (const std::size_t step : route | std::views::reverse) {
      const Sighting& after = sightings_[step];
      const AnyPosition::Pointer before = sightings_[after.parent].position->clone();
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
    const AnyPosition& one = *sightings_[first].position;
    return {cause + describe(first, one) + describe(second, other), one.clone(), other.clone()};
  }

  /// Two positions that have one route.
  [[noreturn]] void report(const std::string& cause, std::size_t index,
                           const AnyPosition& second) const {
    throw mistake(cause, index, index, second);
  }

  void suspect(const std::string& cause, std::size_t first, std::size_t second,
               const AnyPosition& other) {
    if (!suspicion_ && !plan_.is_brief)
      suspicion_.emplace(mistake(cause, first, second, other)).is_certain = false;
  }

  /// Returns whether it has seen the whole game.
  bool walk(const AnyPosition& start) {
    std::vector<Sighting> stack;
    stack.push_back({start.clone(), 0, 0});
    for (std::size_t steps = 0; !stack.empty(); ++steps) {
      if (plan_.positions <= 0 || plan_.moves <= 0 ||
          steps == (plan_.is_brief ? 100 : 1000) * walk_)
        return false;
      --plan_.positions;
      --plan_.moves;
      sightings_.push_back(std::move(stack.back()));
      stack.pop_back();
      std::vector<Sighting> children = inspect(sightings_.size() - 1);
      std::ranges::shuffle(children, random_);
      std::ranges::move(children, std::back_inserter(stack));
    }
    return true;
  }

  /// Returns the children, unless this walk has been here before.
  std::vector<Sighting> inspect(std::size_t index) {
    const AnyPosition& position = *sightings_[index].position;
    if (position.verdict() != Verdict::Unknown)
      return {};
    if (const std::uint32_t count = position.clone()->count_replies();
        plan_.is_brief && count > plan_.moves) {
      plan_.moves = 0;
      return {};
    }
    std::vector<Sighting> children = children_of(index);
    if (kept_bytes_ > plan_.bytes) { // It lacks some of the children, so it proves nothing.
      plan_.moves = 0;
      return {};
    }
    std::size_t twin = 0;
    for (const Identity identity : {ByEncoding, ByKey}) {
      sightings_[index].futures[identity] = future_of(children, identity);
      const auto entry = first_sightings_[identity].try_emplace(name_of(position, identity), index);
      compare(entry.first->second, index, identity);
      twin = identity == ByEncoding ? entry.first->second : twin;
    }
    if (twin == index && position.traits().has_parts && !plan_.misere)
      check_parts(index, children);
    if (std::exchange(sightings_[twin].walk, walk_) == walk_)
      children.clear();
    return children;
  }

  std::vector<Sighting> children_of(std::size_t index) {
    const AnyPosition& position = *sightings_[index].position;
    const Key before = encoding_of(position);
    const AnyPosition::Pointer copy = position.clone();
    const AnyPosition::Pointer other = position.clone();
    const std::uint32_t count = copy->list_moves();
    if (other->list_moves() != count)
      report("moves() gives two different lists for one position.", index, position);
    std::vector<Sighting> children;
    AnyPosition::Pointer next;
    for (std::uint32_t move = 0; move < count && kept_bytes_ <= plan_.bytes; ++move) {
      poll_deadline(4 * steps_per_call);
      --plan_.moves;
      children.push_back({nullptr, index, move});
      AnyPosition::Pointer& child = children.back().position;
      children.back().step = copy->step(move, child);
      kept_bytes_ += 200 + sizes_.of_position(*child);
      if (encoding_of(position) != before)
        report("play() on a copy changes the original too, so the two share their state.", index,
               *child);
      other->play(move, next);
      if (encoding_of(*next) != encoding_of(*child)) {
        sightings_.push_back(std::move(children.back()));
        report(position.traits().is_interpreted
                   ? "The same move gave two positions that are not equal. Their class may lack "
                     "__eq__ and __hash__, which a NamedTuple or a frozen dataclass has. Or else "
                     "moves() changes its order, or play() depends on more than the position."
                   : "One place in the list of moves leads to two positions: moves() changes its "
                     "order, or play() depends on more than the position.",
               sightings_.size() - 1, *next);
      }
      other->try_undo(move);
      if (encoding_of(*other) != before || other->key(scratch_) != position.key(scratch_))
        report("undo() does not bring back the position that was there before play().", index,
               *other);
    }
    return children;
  }

  Key future_of(const std::vector<Sighting>& children, Identity identity) {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> names;
    for (const Sighting& child : children) {
      const Verdict known = child.position->verdict();
      const Key name = known != Verdict::Unknown ? Key{static_cast<std::uint64_t>(known)}
                                                 : name_of(*child.position, identity);
      names.emplace_back(name.low + static_cast<std::uint64_t>(child.step.gain),
                         name.high + (child.step.keeps_turn ? 1 : 0));
    }
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return hash(std::as_bytes(std::span(names)));
  }

  void compare(std::size_t first, std::size_t second, Identity identity) {
    if (sightings_[first].futures[identity] == sightings_[second].futures[identity])
      return;
    const auto score_of = [this](std::size_t index) {
      return within_budget(4000, [&](std::int64_t& budget) {
        return bare_score(*sightings_[index].position->clone(), plan_.misere, budget);
      });
    };
    const AnyPosition& position = *sightings_[second].position;
    const bool is_scored = position.traits().has_gain;
    const auto named = [is_scored](Score score) {
      return is_scored ? std::to_string(score) : std::string(to_string(detail::verdict_of(score)));
    };
    const std::optional<Score> one = score_of(first);
    const std::optional<Score> other = one ? score_of(second) : one;
    const std::string same = position.traits().is_interpreted ? "Two positions are equal, but "
                             : identity == ByKey
                                 ? "key() gives the same for two positions, but "
                                 : "encode() gives the same for two positions, but ";
    const std::string advice = position.traits().is_interpreted
                                   ? ". Does their equality leave out a field?"
                                   : ". Does it leave out the player to move?";
    if (other && one != other)
      throw mistake(same + (is_scored ? "the value" : "the verdict") + " of the first is " +
                        named(*one) + " and that of the second is " + named(*other) + advice,
                    first, second, position);
    suspect(same + "their moves lead to different ones" + advice, first, second, position);
  }

  template <class Work>
  std::invoke_result_t<Work, std::int64_t&> within_budget(std::int64_t most, Work work) {
    const std::int64_t given = std::min(most, bare_left_ / 2);
    std::int64_t budget = given;
    const auto result = given > 0 ? work(budget) : std::nullopt;
    bare_left_ -= given - std::max<std::int64_t>(budget, 0);
    return result;
  }

  /// The keys of the parts that have a move, and how many moves those have together.
  std::pair<std::vector<Key>, std::uint64_t> live_parts(const AnyPosition& whole) {
    std::vector<AnyPosition::Pointer> parts;
    whole.split(parts);
    std::pair<std::vector<Key>, std::uint64_t> live;
    for (const auto& part : parts)
      if (const std::uint32_t moves = part->count_replies(); moves > 0) {
        live.first.push_back(part->key(scratch_));
        live.second += moves;
      }
    return live;
  }

  /// A child in which two of these parts are gone, if there is one.
  const Sighting* changing_two(const std::vector<Key>& parts,
                               const std::vector<Sighting>& children) {
    for (const Sighting& child : parts.size() > 1 ? children : std::span<const Sighting>()) {
      std::vector<Key> changed = parts;
      for (const Key part : live_parts(*child.position).first)
        if (const auto kept = std::ranges::find(changed, part); kept != changed.end())
          changed.erase(kept);
      if (changed.size() > 1)
        return &child;
    }
    return nullptr;
  }

  // A solve makes moves only in parts, so it does not matter to it if a sum lists too few of them.
  void check_parts(std::size_t index, const std::vector<Sighting>& children) {
    const AnyPosition::Pointer whole = sightings_[index].position->clone();
    const auto [live, moves] = live_parts(*whole);
    if (plan_.is_brief && children.size() < moves)
      return;
    std::vector<AnyPosition::Pointer> parts;
    whole->split(parts);
    const auto grundy_of = [this](AnyPosition& position) {
      return within_budget(200, [&](std::int64_t& budget) { return grundy_.of(position, budget); });
    };
    // A sum with few moves has few positions below it.
    const auto value = children.size() <= 8 || !plan_.is_brief ? grundy_of(*whole) : std::nullopt;
    std::uint32_t sum = 0;
    const auto add = [&](const AnyPosition::Pointer& part) {
      const auto term = grundy_of(*part);
      sum ^= term.value_or(0);
      return term.has_value();
    };
    const std::uint32_t expected = value.value_or(0);
    const bool is_wrong = value && std::ranges::all_of(parts, add) && sum != expected;
    const Sighting* const child =
        is_wrong || !plan_.is_brief ? changing_two(live, children) : nullptr;
    const std::string change =
        "A move changes more than one of the parts(), as it does where the players have different "
        "moves. The second position is the one after it.";
    if (is_wrong)
      report("parts() does not add up: the position has the Grundy value " +
                 std::to_string(expected) + ", and the sum of its parts has " +
                 std::to_string(sum) + ". " +
                 (child != nullptr ? change
                                   : "The second position is the first part, if there is one."),
             index,
             child != nullptr ? *child->position
             : parts.empty()  ? *whole
                              : *parts.front());
    if (child != nullptr)
      suspect(change, index, index, *child->position);
  }

  Plan plan_;
  std::int64_t bare_left_;
  detail::SizeSampler sizes_;
  std::size_t kept_bytes_ = 0;
  std::size_t walk_ = 0;
  std::vector<Sighting> sightings_;
  std::array<std::unordered_map<Key, std::size_t, KeyBits>, 2> first_sightings_;
  BareGrundy grundy_;
  std::optional<AnyMistake> suspicion_;
  std::minstd_rand random_;
  Encoder scratch_{detail::Packed{}};
};

} // namespace

void inspect_briefly(const AnyPosition& start, bool misere, std::uint64_t moves,
                     std::uint64_t seed) {
  constexpr std::size_t most_bytes = std::size_t{4} << 20U;
  const std::size_t bytes = 200 + start.position_bytes(detail::Measure::Estimate);
  const auto most = static_cast<std::int64_t>(std::min<std::uint64_t>(moves, most_bytes / bytes));
  if (const auto mistake = Inspection({misere, true, most, most, seed, most_bytes}).run(start))
    throw MistakeInRules("whowins: the rules have a mistake. " + mistake->description);
}

} // namespace whowins::own

std::optional<whowins::detail::AnyMistake>
whowins::detail::find_any_mistake(const AnyPosition& start, std::size_t positions, bool misere) {
  const auto most = static_cast<std::int64_t>(std::min<std::size_t>(positions, INT32_MAX));
  return own::Inspection({misere, false, most, INT64_MAX / 4, 1, platform::default_memory()})
      .run(start);
}
