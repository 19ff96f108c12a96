#pragma once

#include <whowins/dyadic.hpp>
#include <whowins/error.hpp>
#include <whowins/side.hpp>

#include <optional>
#include <vector>

namespace whowins {

namespace detail {
struct Form;
} // namespace detail

/// Who wins: one side whoever starts, or whoever moves first, or whoever moves second.
enum class OutcomeClass : std::uint8_t { Left, Right, First, Second };

constexpr std::string_view to_string(OutcomeClass outcome) {
  constexpr std::array names{"Left", "Right", "First", "Second"};
  return names[static_cast<std::size_t>(outcome)];
}

/// The two stops of a game as each move is taxed more. The tax is called the temperature.
struct Thermograph {
  struct Point {
    Dyadic value;
    Dyadic temperature;

    bool operator==(const Point&) const = default;
  };

  /// The corners of each wall, from temperature -1 upwards. Above the last one, it is vertical.
  std::vector<Point> left;
  std::vector<Point> right;
};

/// The simplest game that can stand for a given one in every sum. It is a small value that never
/// changes, and any thread may use it. A result past the limits in docs/partisan-games.md throws
/// `std::overflow_error`.
class CanonicalForm {
public:
  /// The game 0, in which neither side has a move.
  CanonicalForm() : CanonicalForm(Dyadic()) {}
  explicit(false) CanonicalForm(Dyadic number);
  template <std::integral Integer>
  explicit(false) CanonicalForm(Integer integer) : CanonicalForm(Dyadic(integer)) {}
  /// Reads a value such as "{2|1/2*} + ^". Throws `InputError`, which points at the fault.
  explicit CanonicalForm(std::string_view notation);
  /// The game in which Left can move to any of `left`, and Right to any of `right`.
  CanonicalForm(const std::vector<CanonicalForm>& left, const std::vector<CanonicalForm>& right);
  /// Not part of the interface.
  explicit CanonicalForm(const detail::Form& form) : form_(&form) {}

  /// The options that remain, in the order in which they are printed.
  std::vector<CanonicalForm> left() const;
  std::vector<CanonicalForm> right() const;
  /// Empty unless the game is a number.
  std::optional<Dyadic> number() const;
  OutcomeClass outcome() const;
  /// The first number that best play reaches, if Left or if Right starts.
  Dyadic left_stop() const;
  Dyadic right_stop() const;
  /// What each copy is worth in a sum of many.
  Dyadic mean() const;
  /// How urgent it is to move. It is negative for a number.
  Dyadic temperature() const;
  Thermograph thermograph() const;

  CanonicalForm operator-() const;
  friend CanonicalForm operator+(CanonicalForm a, CanonicalForm b);
  friend CanonicalForm operator-(CanonicalForm a, CanonicalForm b) { return a + -b; }
  CanonicalForm& operator+=(CanonicalForm other) { return *this = *this + other; }
  CanonicalForm& operator-=(CanonicalForm other) { return *this = *this - other; }
  friend bool operator==(CanonicalForm, CanonicalForm) = default;
  /// Two games are `unordered` if the first player wins their difference.
  friend std::partial_ordering operator<=>(CanonicalForm a, CanonicalForm b);
  friend std::string to_string(CanonicalForm form);

private:
  friend std::hash<CanonicalForm>;

  const detail::Form* form_;
};

std::string to_string(CanonicalForm form);
std::ostream& operator<<(std::ostream& out, CanonicalForm form);

} // namespace whowins

template <>
struct std::hash<whowins::CanonicalForm> {
  std::size_t operator()(whowins::CanonicalForm form) const {
    return std::hash<const void*>()(form.form_);
  }
};
