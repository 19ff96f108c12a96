#include "own/forms/form.hpp"

#include <bit>
#include <ostream>

namespace whowins {
namespace {

constexpr std::int64_t dyadic_limit = std::int64_t{1} << 62U;

[[noreturn]] void refuse_number() {
  throw own::FormOverflow("a number needs more than 62 bits");
}

int trailing_zeros(std::int64_t number) {
  return std::countr_zero(static_cast<std::uint64_t>(number));
}

} // namespace

Dyadic::Dyadic(std::int64_t numerator, std::int64_t denominator) {
  if (denominator <= 0 || (denominator & (denominator - 1)) != 0)
    throw std::invalid_argument("whowins: the denominator of a game must be a power of two, not " +
                                std::to_string(denominator));
  const int common = trailing_zeros(numerator | denominator);
  numerator_ = numerator >> common;
  denominator_ = denominator >> common;
  if (numerator_ >= dyadic_limit || numerator_ <= -dyadic_limit)
    refuse_number();
}

std::int64_t Dyadic::floor() const {
  return numerator_ >> trailing_zeros(denominator_);
}

Dyadic Dyadic::half() const {
  if (denominator_ == dyadic_limit)
    refuse_number();
  return {numerator_, 2 * denominator_};
}

Dyadic operator+(Dyadic a, Dyadic b) {
  if (a.denominator_ > b.denominator_)
    std::swap(a, b);
  std::int64_t sum = 0;
  if (__builtin_mul_overflow(a.numerator_, b.denominator_ >> trailing_zeros(a.denominator_),
                             &sum) ||
      __builtin_add_overflow(sum, b.numerator_, &sum))
    refuse_number();
  return {sum, b.denominator_};
}

// The whole parts and the fractions are compared separately, so that nothing can overflow.
std::strong_ordering operator<=>(Dyadic a, Dyadic b) {
  const auto parts = [](Dyadic number) {
    return std::pair(number.floor(), (number.numerator_ & (number.denominator_ - 1))
                                         << (62 - trailing_zeros(number.denominator_)));
  };
  return parts(a) <=> parts(b);
}

std::string to_string(Dyadic number) {
  return std::to_string(number.numerator()) +
         (number.is_integer() ? "" : '/' + std::to_string(number.denominator()));
}

std::ostream& operator<<(std::ostream& out, Dyadic number) {
  return out << to_string(number);
}

} // namespace whowins
