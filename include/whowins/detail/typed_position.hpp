// Not part of the public interface: presents a `Game` as an `AnyPosition`.
#pragma once

#include <whowins/detail/any_position.hpp>
#include <whowins/detail/known_verdict.hpp>

#include <stdexcept>

namespace whowins::detail {

/// The game's `Hints`, or else something like them that names nothing.
template <class G>
constexpr auto hints_of() {
  if constexpr (requires { typename decltype(G::hints)::is_whowins_hints; }) {
    return G::hints;
  } else {
    struct {
      bool estimate = false, undo = false, key = false, parts = false;
    } const none{};
    return none;
  }
}

/// A hash of the move's value, or nothing if its type does not show one.
template <class Move>
std::optional<std::uint64_t> move_code(const Move& move) {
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
    return move_code(move.first).value_or(0) * 0x10001 + move_code(move.second).value_or(0);
  } else {
    return std::nullopt;
  }
}

/// It never assigns a `G` or a `Move`, since `Game` asks only for their copy constructors.
template <Game G>
class TypedPosition final : public AnyPosition {
  using Move = typename G::Move;
  static constexpr auto hints = hints_of<G>();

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
  static_assert(!hints.parts || !names_verdict<G>(),
                "whowins: a sum ends when no part has a move, so it cannot have a verdict()");

public:
  explicit TypedPosition(const G& game) : game_(std::in_place, game) {}

  const G& game() const { return *game_; }
  Move move(std::uint32_t index) const {
    if (index >= moves_.size())
      throw std::logic_error("whowins: moves() gave two different lists for one position");
    return moves_[index];
  }

  Traits traits() const override {
    return {names_verdict<G>(), hints.estimate, hints.parts, sizeof(*this), sizeof(Move)};
  }
  Pointer clone() const override { return std::make_unique<TypedPosition>(game()); }
  Verdict verdict() const override { return known_verdict(game()); }
  void encode(Encoder& out) const override { game().encode(out); }
  Key key(Encoder& scratch) const override { return key_of_game(game(), scratch); }

  std::uint32_t list_moves() override {
    if constexpr (std::same_as<decltype(game().moves()), std::vector<Move>>) {
      moves_ = game().moves();
      if (moves_.size() >= moves_per_check)
        check_listing(moves_.size(), sizeof(Move));
    } else {
      moves_.clear();
      for (const auto& listed : game().moves())
        if (moves_.push_back(listed); moves_.size() % moves_per_check == 0)
          check_listing(moves_.size(), sizeof(Move));
    }
    return static_cast<std::uint32_t>(moves_.size());
  }

  void play(std::uint32_t index, Pointer& next) const override {
    const Move played = move(index);
    reset(next, game()).play(played);
  }

  std::uint64_t code_of(std::uint32_t index) const override {
    return move_code<Move>(moves_[index]).value_or(index);
  }

  Glance glance(std::uint32_t index, Encoder& scratch) override {
    return after(index, [&scratch](const G& next) {
      const Verdict known = known_verdict(next);
      return Glance{known == Verdict::Unknown ? key_of_game(next, scratch) : Key{}, known};
    });
  }

  std::uint32_t count_replies(std::uint32_t index) override {
    return after(index, [](const G& next) {
      auto&& replies = next.moves();
      auto first = std::ranges::begin(replies);
      constexpr int most = 1 << 14; // The list may have no end.
      return static_cast<std::uint32_t>(
          most - std::ranges::advance(first, most, std::ranges::end(replies)));
    });
  }

  int estimate([[maybe_unused]] std::uint32_t index) override {
    if constexpr (hints.estimate)
      return after(index, [](const G& next) { return int{next.estimate()}; });
    else
      return 0;
  }

  std::size_t split(std::vector<Pointer>& parts) const override {
    std::size_t count = 0;
    const auto add = [&](const G& part) {
      reset(count < parts.size() ? parts[count] : parts.emplace_back(), part);
      ++count;
    };
    if constexpr (hints.parts)
      for (const auto& part : game().parts())
        add(part);
    else
      add(game());
    return count;
  }

private:
  static constexpr std::size_t moves_per_check = 64;

  static G& reset(Pointer& position, const G& game) {
    if (!position)
      return *static_cast<TypedPosition&>(*(position = std::make_unique<TypedPosition>(game)))
                  .game_;
    return static_cast<TypedPosition&>(*position).game_.emplace(game);
  }

  static Key key_of_game(const G& game, Encoder& scratch) {
    scratch.clear();
    if constexpr (hints.key)
      scratch << game.key();
    else
      game.encode(scratch);
    return key_of(scratch.words());
  }

  template <class Look>
  auto after(std::uint32_t index, Look look) {
    const Move& played = std::as_const(moves_)[index];
    if constexpr (hints.undo) {
      game_->play(played);
      const auto seen = look(game());
      game_->undo(played);
      return seen;
    } else {
      G next = game();
      next.play(played);
      return look(next);
    }
  }

  std::optional<G> game_;
  std::vector<Move> moves_;
};

} // namespace whowins::detail
