#include "own/forms/notation.hpp"

namespace whowins::own {
namespace {

const Form* game_of(const Form* left, const Form* right, Calculator& calculator) {
  Options options{{FormList{left}, FormList{right}}};
  return calculator.simplify(options);
}

} // namespace

const Form* tiny(const Form* subscript, Calculator& calculator) {
  const Form* const zero = calculator.store().zero();
  return game_of(zero, game_of(zero, calculator.negative(subscript), calculator), calculator);
}

const Form* sum_of_powers(std::uint32_t count, Calculator& calculator) {
  const Form* const star = calculator.store().intern({.nimber = 1});
  const Form* sum = calculator.store().zero();
  for (; count > 0; --count)
    sum = game_of(sum, star, calculator);
  return sum;
}

const Form* power_of_up(std::uint32_t exponent, Calculator& calculator) {
  const Form* const star = calculator.store().intern({.nimber = 1});
  const Form* const lower = calculator.negative(sum_of_powers(exponent - 1, calculator));
  return game_of(calculator.store().zero(), calculator.sum(lower, star), calculator);
}

} // namespace whowins::own
