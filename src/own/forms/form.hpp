// The canonical form of a short game. "Partisan games" in docs/internals/theory.md has the facts
// that this folder relies on.
#pragma once

#include <whowins/canonical_form.hpp>

#include <algorithm>
#include <atomic>
#include <limits>
#include <span>
#include <stdexcept>
#include <vector>

namespace whowins::own {

/// A form would pass one of the limits below, or those of `Dyadic`.
struct FormOverflow : std::overflow_error {
  explicit FormOverflow(const std::string& cause) : std::overflow_error("whowins: " + cause) {}
};

/// The algorithms on forms are recursive, so this bounds their use of the stack.
inline constexpr std::uint32_t max_form_depth = 500;
[[noreturn]] inline void refuse_depth() {
  throw FormOverflow("a canonical form is nested more than " + std::to_string(max_form_depth) +
                     " deep");
}

/// The most for the ups, and for the nimber, of a `NumberUpStar`.
inline constexpr std::int64_t max_infinitesimal = (std::int64_t{1} << 62U) - 1;

template <class T>
struct BySide : std::array<T, 2> {
  T& operator[](Side side) { return this->data()[static_cast<std::size_t>(side)]; }
  const T& operator[](Side side) const { return this->data()[static_cast<std::size_t>(side)]; }
};

/// 1 for Left, who likes large values, and -1 for Right.
constexpr int sign_of(Side side) {
  return side == Side::Left ? 1 : -1;
}

/// A number, plus a multiple of up, plus a nimber. Such games add and compare by formula, however
/// large they are.
struct NumberUpStar {
  Dyadic number{};
  std::int64_t ups = 0;
  std::int64_t nimber = 0;

  bool operator==(const NumberUpStar&) const = default;
  bool is_number() const { return ups == 0 && nimber == 0; }
};

} // namespace whowins::own

/// A `FormStore` holds each form once, so two are equal exactly if they have the same address.
struct whowins::detail::Form {
  using Id = std::uint32_t;

  /// Rounded to the nearest. Rounding keeps the order, so a strict inequality between two of these
  /// holds for the true stops too.
  own::BySide<double> stops{};
  Id id = 0;
  std::uint32_t size = 1; ///< Roughly the nodes of its tree, up to a million.
  /// Set if the form is a `NumberUpStar`, whose options are listed only when they are asked for.
  const own::NumberUpStar* atom = nullptr;
  /// Left's options, and then Right's.
  mutable std::atomic<const Form* const*> options = nullptr;
  mutable own::BySide<std::uint32_t> option_counts{};
  mutable std::atomic<const Form*> negative = nullptr; ///< Null until it is asked for.
  std::int64_t max_nimber = 0;                         ///< Among the atoms in its tree.
  std::uint32_t depth = 0;                             ///< The most moves that lead to an atom.

  bool is_number() const { return atom != nullptr && atom->is_number(); }
};

namespace whowins::own {

using detail::Form;
using FormList = std::vector<const Form*>;
using Options = BySide<FormList>;

/// The best stop that a side can get by moving to one of its options. It is infinite without any.
inline double best_stop(const FormList& options, Side side) {
  double best = -std::numeric_limits<double>::infinity();
  for (const Form* option : options)
    best = std::max(best, sign_of(side) * option->stops[opponent(side)]);
  return sign_of(side) * best;
}

} // namespace whowins::own
