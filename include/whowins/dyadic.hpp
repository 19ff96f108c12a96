#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <utility>

namespace whowins {

/// An exact fraction whose denominator is a power of two, in lowest terms. The numerator is below
/// 2^62 in size, and the denominator is at most 2^62. Beyond that, `std::overflow_error` is thrown.
class Dyadic {
public:
  Dyadic() = default;
  template <std::integral Integer>
  explicit(false) Dyadic(Integer integer)
      : Dyadic(std::in_range<std::int64_t>(+integer) ? static_cast<std::int64_t>(integer)
                                                     : INT64_MAX,
               1) {}
  /// Throws `std::invalid_argument` unless the denominator is a power of two.
  Dyadic(std::int64_t numerator, std::int64_t denominator);

  std::int64_t numerator() const { return numerator_; }
  std::int64_t denominator() const { return denominator_; }
  bool is_integer() const { return denominator_ == 1; }
  std::int64_t floor() const;
  Dyadic half() const;
  explicit operator double() const {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  }

  Dyadic operator-() const { return {-numerator_, denominator_}; }
  friend Dyadic operator+(Dyadic a, Dyadic b);
  friend Dyadic operator-(Dyadic a, Dyadic b) { return a + -b; }
  friend bool operator==(Dyadic, Dyadic) = default;
  friend std::strong_ordering operator<=>(Dyadic a, Dyadic b);

private:
  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
};

/// Such as "3" or "-5/4".
std::string to_string(Dyadic number);
std::ostream& operator<<(std::ostream& out, Dyadic number);

} // namespace whowins
