// Not part of the public interface: presents a `Game` as an `AnyPosition`.
#pragma once

#include <whowins/detail/alpha_beta.hpp>
#include <whowins/detail/optional_rules.hpp>
#include <whowins/detail/value_expander.hpp>

#include <sstream>

namespace whowins::detail {

/// The game's `Hints`, or a stand-in with every hint off, so that <whowins/hints.hpp> is optional.
template <class G>
constexpr auto hints_of() {
  if constexpr (requires { typename decltype(G::hints)::is_whowins_hints; }) {
    return G::hints;
  } else {
    struct {
      bool estimate = false, undo = false, key = false, parts = false, bounds = false;
    } const none{};
    return none;
  }
}

/// A hash of the move's value, or nothing if its type does not show one.
template <class Move>
std::optional<std::uint64_t> hash_of_move(const Move& move) {
  if constexpr (std::has_unique_object_representations_v<Move> && sizeof(Move) <= 8) {
    std::uint64_t code = 0;
    std::memcpy(&code, &move, sizeof(Move));
    return code;
  } else if constexpr (std::has_unique_object_representations_v<Move>) {
    return hash(std::as_bytes(std::span(&move, 1))).low;
  } else if constexpr (requires {
                         requires std::same_as<Move, std::pair<typename Move::first_type,
                                                               typename Move::second_type>>;
                       }) {
    return hash_of_move(move.first).value_or(0) * 0x10001 + hash_of_move(move.second).value_or(0);
  } else {
    return std::nullopt;
  }
}

template <class T>
std::string shown(const T& value) {
  std::ostringstream text;
  if constexpr (requires { text << value; })
    text << value;
  return text.str();
}

/// It must not assign a `G` or a `Move` unless it can, since `Game` asks only for copy
/// constructors.
template <Game G>
class TypedPosition final : public AnyPosition {
  using Move = typename G::Move;
  static constexpr auto hints = hints_of<G>();
  static constexpr bool lists_vectors =
      std::same_as<decltype(std::declval<const G&>().moves()), std::vector<Move>>;
  static constexpr bool is_partisan = requires { typename G::is_whowins_turn; };
  static constexpr bool is_plain_game = requires { typename G::is_whowins_plain; };
  static constexpr bool has_gain = GivesGain<G>;
  static constexpr bool has_player = CallsPlayer<G>;
  static constexpr bool owns_heap = !std::is_trivially_destructible_v<G>;
  static constexpr bool moves_own_heap = !std::is_trivially_destructible_v<Move>;

  static_assert(has_gain || !NamesGain<G>,
                "whowins: gain(move) must be const, be a public member function and return an "
                "integer; if it means something else, rename it");
  static_assert(
      !has_gain || !NamesVerdict<G>,
      "whowins: in a game with gain(), the points say who wins, so it cannot have a verdict()");
  static_assert(!hints.parts || !(has_gain || has_player),
                "whowins: a sum is impartial, so it cannot have gain() or player()");

  static_assert(
      !hints.estimate || requires(const G game) { int{game.estimate()}; },
      "whowins: the hints name `int estimate() const`, which is missing");
  static_assert(
      !hints.undo || requires(G game, const Move move) { game.undo(move); },
      "whowins: the hints name `void undo(Move)`, which is missing");
  static_assert(
      !hints.key || requires(const G game, Encoder out) { out << game.key(); },
      "whowins: the hints name `key() const`, which is missing or cannot be encoded");
  static_assert(
      !hints.parts || requires(const G game) {
        { game.parts() } -> std::ranges::input_range;
      }, "whowins: the hints name `parts() const`, which is missing or gives no range");
  static_assert(!hints.parts || !NamesVerdict<G>,
                "whowins: a sum ends when no part has a move, so it cannot have a verdict()");
  static_assert(
      !hints.bounds || requires(const G game) { game.bounds(); },
      "whowins: the hints name `bounds() const`, which is missing");

public:
  explicit TypedPosition(const G& game) : game_(std::in_place, game) {}

  const G& game() const { return *game_; }
  Move move(std::uint32_t index) const {
    if (index >= moves_.size())
      throw std::logic_error("whowins: moves() gave two different lists for one position");
    return moves_[index];
  }

  Traits traits() const override {
    Traits traits{.has_verdict = NamesVerdict<G>,
                  .has_estimate = hints.estimate,
                  .has_bounds = hints.bounds,
                  .has_parts = hints.parts,
                  .has_gain = has_gain,
                  .has_player = has_player,
                  .is_partisan = is_partisan,
                  .owns_heap = owns_heap || moves_own_heap};
    if constexpr (is_plain_game) {
      traits.lists_parts = G::lists_parts;
      traits.has_plain_identity = is_plain<typename G::Value>;
    }
    return traits;
  }
  Pointer clone() const override { return std::make_unique<TypedPosition>(game()); }
  std::unique_ptr<AnySearch> make_search(Probe probe, const ProbeSharing& shared) const override {
    return std::make_unique<AlphaBeta<TypedPosition, has_gain>>(*this, probe, shared);
  }
  std::unique_ptr<Expander> make_expander(bool splits) const override {
    if constexpr (is_plain_game) {
      if (splits || !G::lists_parts)
        return std::make_unique<ValueExpander<G>>(game().options, splits);
    }
    return AnyPosition::make_expander(splits);
  }
  Verdict verdict() const override { return known_verdict(game()); }
  void encode(Encoder& out) const override { game().encode(out); }

  [[gnu::flatten]] Key key(Encoder& scratch) const override {
    // Checkpoints hold salted keys, so the salt must never change.
    constexpr Key right_to_move{0x2ffd72dbd01adfb7, 0x24a19947b3916cf7};
    if constexpr (is_partisan)
      return key_of_game(game().game, scratch) ^ (side() == Side::Left ? Key() : right_to_move);
    else
      return key_of_game(game(), scratch);
  }

  Side side() const override {
    if constexpr (is_partisan)
      return game().side;
    else
      return Side::Left;
  }

  void set_side([[maybe_unused]] Side side) override {
    if constexpr (is_partisan)
      is_listed_ = std::exchange(game_->side, side) == side && is_listed_;
  }

  int estimate() const override {
    if constexpr (hints.estimate)
      return int{game().estimate()};
    else
      return 0;
  }

  Bounds bounds() const override {
    if constexpr (hints.bounds) {
      const auto [least, most] = game().bounds();
      static_assert(has_gain ? std::integral<decltype(least)> && std::integral<decltype(most)>
                             : std::convertible_to<decltype(least), Verdict> &&
                                   std::convertible_to<decltype(most), Verdict>,
                    "whowins: bounds() must give two integers in a game with gain(), and otherwise "
                    "two of whowins::Verdict");
      if constexpr (has_gain)
        return {bound_of(+least), bound_of(+most)};
      else
        return bounds_of(least, most);
    } else {
      return {-unbounded, unbounded};
    }
  }

  std::uint32_t count_replies() override {
    auto&& replies = game().moves();
    // A list that takes little memory is kept, in case the position is entered.
    if constexpr (lists_vectors && !hints.undo && !moves_own_heap) {
      if (is_listed_ = replies.size() < 4 * moves_per_check; is_listed_)
        return static_cast<std::uint32_t>((moves_ = std::move(replies)).size());
    }
    auto first = std::ranges::begin(replies);
    constexpr int most = 1 << 14; // The list may have no end.
    return static_cast<std::uint32_t>(most -
                                      std::ranges::advance(first, most, std::ranges::end(replies)));
  }

  std::uint32_t list_moves() override {
    if (std::exchange(is_listed_, false))
      return static_cast<std::uint32_t>(moves_.size());
    if constexpr (lists_vectors) {
      moves_ = game().moves();
      if (moves_.size() >= moves_per_check)
        check_listing(moves_.size(), move_bytes(Measure::Estimate));
    } else {
      moves_.clear();
      for (const auto& listed : game().moves())
        if (moves_.push_back(listed); moves_.size() % moves_per_check == 0)
          check_listing(moves_.size(), move_bytes(Measure::Estimate));
    }
    return static_cast<std::uint32_t>(moves_.size());
  }

  void forget_moves() override {
    if constexpr (moves_own_heap)
      moves_.clear();
  }

  bool play(std::uint32_t index, Pointer& next) const override {
    const Move played = move(index);
    return play_move(assign(next, game()), played);
  }

  std::uint64_t move_hash(std::uint32_t index) const override {
    return hash_of_move<Move>(moves_[index]).value_or(index);
  }

  Score gain([[maybe_unused]] std::uint32_t index) const override {
    if constexpr (has_gain) {
      const auto points = +game().gain(move(index));
      return checked(std::cmp_greater(points, unbounded) ? unbounded : static_cast<Score>(points));
    } else {
      return 0;
    }
  }

  /// Makes the move, calls `visit` with this position and whether the turn is kept, and undoes it.
  template <class Visit>
    requires(hints.undo)
  void play_and_undo(std::uint32_t index, Visit visit) {
    const Move played = move(index);
    visit(*this, play_move(*game_, played));
    game_->undo(played);
  }

  void try_undo([[maybe_unused]] std::uint32_t index) override {
    if constexpr (hints.undo)
      play_and_undo(index, [](TypedPosition& /*after*/, bool /*keeps_turn*/) {});
  }

  std::size_t position_bytes(Measure measure) const override {
    if (measure == Measure::Allocator)
      return allocated_by([this] { return std::make_shared<TypedPosition>(game()); });
    Encoder encoding{Packed{}};
    if (owns_heap)
      encode(encoding);
    return sizeof(*this) + encoding.words().size_bytes();
  }

  std::size_t move_bytes(Measure measure) const override {
    if constexpr (moves_own_heap) {
      const Move& typical = moves_.at(moves_.size() / 2);
      return measure == Measure::Allocator
                 ? allocated_by([&typical] { return std::make_shared<Move>(typical); })
                 : sizeof(Move) + visible_heap_bytes(typical);
    } else {
      return sizeof(Move);
    }
  }

  std::string show() const override { return shown(game()); }
  std::string show(std::uint32_t index) const override { return shown(move(index)); }

  std::size_t split(std::vector<Pointer>& parts) const override { return split(game(), parts); }

  std::size_t split_after(std::uint32_t index, std::vector<Pointer>& parts) const override {
    G next = game();
    const Move played = move(index);
    play_move(next, played);
    return split(next, parts);
  }

private:
  static constexpr std::size_t moves_per_check = 64;

  template <class Rules>
  static Key key_of_game(const Rules& game, Encoder& scratch) {
    scratch.clear();
    if constexpr (hints.key)
      scratch << game.key();
    else
      game.encode(scratch);
    return key_of(scratch.words());
  }

  // Assigning keeps the memory that the old position has allocated.
  static G& assign(Pointer& position, const G& game) {
    if (!position) [[unlikely]]
      return *static_cast<TypedPosition&>(*(position = std::make_unique<TypedPosition>(game)))
                  .game_;
    static_cast<TypedPosition&>(*position).is_listed_ = false;
    std::optional<G>& held = static_cast<TypedPosition&>(*position).game_;
    if constexpr (std::is_copy_assignable_v<G> && std::is_copy_assignable_v<Move>)
      return *held = game;
    else
      return held.emplace(game);
  }

  static std::size_t split(const G& game, std::vector<Pointer>& parts) {
    std::size_t count = 0;
    const auto add = [&](const G& part) {
      assign(count < parts.size() ? parts[count] : parts.emplace_back(), part);
      ++count;
    };
    if constexpr (hints.parts)
      for (const auto& part : game.parts())
        add(part);
    else if constexpr (is_partisan)
      add(game.game);
    else
      add(game);
    return count;
  }

  std::optional<G> game_;
  std::vector<Move> moves_;
  bool is_listed_ = false; ///< Whether `count_replies` has left the next list in `moves_`.
};

} // namespace whowins::detail
