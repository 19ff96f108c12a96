#include "own/forms/number_up_star.hpp"

#include <algorithm>
#include <utility>

namespace whowins::own {
namespace {

/// Working with the options of *n takes time and memory that grow as n².
constexpr std::int64_t max_listed_nimber = 16'383;

/// The simplest number that lies strictly between the bounds, either of which may be missing.
Dyadic simplest_between(std::optional<Dyadic> lower, std::optional<Dyadic> upper) {
  if ((!lower || *lower < 0) && (!upper || *upper > 0))
    return 0;
  if (!lower || *lower < 0)
    return -simplest_between(-*upper, lower ? std::optional(-*lower) : std::nullopt);
  // Bisection of the unit above the lower bound meets the simplest numbers first.
  Dyadic number = lower->floor() + 1;
  for (Dyadic step = 1; number <= *lower || (upper && number >= *upper);) {
    step = step.half();
    number = number <= *lower ? number + step : number - step;
  }
  return number;
}

/// The least nimber that the options lack, if each is that number plus a nimber.
std::optional<std::int64_t> mex_of(const FormList& options, Dyadic number) {
  std::vector<bool> is_present(options.size() + 1);
  for (const Form* option : options) {
    if (option->atom->number != number || option->atom->ups != 0)
      return std::nullopt;
    if (std::cmp_less(option->atom->nimber, options.size()))
      is_present[static_cast<std::size_t>(option->atom->nimber)] = true;
  }
  return std::ranges::find(std::as_const(is_present), false) - is_present.cbegin();
}

/// Recognises the multiples of up that favour `side`.
std::optional<NumberUpStar> recognise_ups(const Options& options, Side side) {
  const FormList& own = options[side];
  const FormList& other = options[opponent(side)];
  if (other.size() != 1)
    return std::nullopt;
  const NumberUpStar& reply = *other.front()->atom;
  const std::optional<std::int64_t> mex = mex_of(own, reply.number);
  if (mex != std::ssize(own))
    return std::nullopt;
  const NumberUpStar up_star{0, sign_of(side), 1};
  const bool fits = reply.is_number() ? mex == 2 : mex == 1 && reply.ups * sign_of(side) >= 0;
  return fits ? std::optional(reply + up_star) : std::nullopt;
}

} // namespace

NumberUpStar operator-(const NumberUpStar& game) {
  return {-game.number, -game.ups, game.nimber};
}

NumberUpStar operator+(const NumberUpStar& a, const NumberUpStar& b) {
  if (std::abs(a.ups + b.ups) > max_infinitesimal)
    throw FormOverflow("a multiple of up needs more than 62 bits");
  return {a.number + b.number, a.ups + b.ups, a.nimber ^ b.nimber};
}

// One up exceeds every nimber but *, and two exceed that too.
bool is_at_most(const NumberUpStar& a, const NumberUpStar& b) {
  if (a.number != b.number)
    return a.number < b.number;
  const std::int64_t nimber = a.nimber ^ b.nimber;
  return b.ups - a.ups >= (nimber == 0 ? 0 : nimber == 1 ? 2 : 1);
}

std::vector<NumberUpStar> options_of(const NumberUpStar& game, Side side) {
  const auto& [number, ups, nimber] = game;
  const int sign = sign_of(side);
  if (game.is_number()) {
    if (number.is_integer() && number.numerator() * sign <= 0)
      return {};
    return {{number - Dyadic(sign, number.denominator())}};
  }
  if (ups * sign < 0)
    return {game + NumberUpStar{0, sign, 1}};
  const std::int64_t count = ups == 0 ? nimber : ups == sign && nimber == 1 ? 2 : 1;
  if (count > max_listed_nimber)
    throw FormOverflow("this needs the options of *" + std::to_string(nimber) +
                       ", and only those of nimbers up to *" + std::to_string(max_listed_nimber) +
                       " can be listed");
  std::vector<NumberUpStar> options;
  options.reserve(static_cast<std::size_t>(count));
  for (std::int64_t lower = 0; lower < count; ++lower)
    options.push_back({number, 0, lower});
  return options;
}

std::optional<NumberUpStar> recognise(const Options& options) {
  bool are_numbers = true;
  for (const FormList& list : options)
    for (const Form* option : list) {
      if (option->atom == nullptr)
        return std::nullopt;
      are_numbers = are_numbers && option->is_number();
    }
  const auto first_number = [&](Side side) {
    return options[side].empty() ? std::nullopt
                                 : std::optional(options[side].front()->atom->number);
  };
  const std::optional<Dyadic> lower = first_number(Side::Left);
  const std::optional<Dyadic> upper = first_number(Side::Right);
  if (are_numbers && (!lower || !upper || *lower < *upper))
    return NumberUpStar{simplest_between(lower, upper)};
  if (!lower || lower != upper)
    return std::nullopt;
  if (const auto mex = mex_of(options[Side::Left], *lower);
      mex > 0 && mex == mex_of(options[Side::Right], *lower))
    return NumberUpStar{*lower, 0, *mex};
  const std::optional<NumberUpStar> ups = recognise_ups(options, Side::Left);
  return ups ? ups : recognise_ups(options, Side::Right);
}

} // namespace whowins::own
