#include "cli/option_values.hpp"

#include "text/error.hpp"
#include "text/strings.hpp"

#include <charconv>
#include <cmath>

namespace whowins::cli {

std::size_t parse_size(const std::string& size) {
  double amount = 0;
  const char* const end = std::from_chars(size.data(), size.data() + size.size(), amount).ptr;
  const std::string unit = text::ascii_lower(text::trim(end));
  const std::size_t power = unit.empty() ? 2 : std::string_view("bkmgt").find(unit.front());
  const std::string suffix = unit.empty() ? "" : unit.substr(1);
  const double bytes = power <= 4 ? std::ldexp(amount, 10 * static_cast<int>(power)) : 0;
  if (!(bytes >= 1024 && bytes <= 0x1p50) || !(suffix.empty() || suffix == "b" || suffix == "ib"))
    throw text::InputError("--memory", {}, text::quote(size) + " is not a size such as 512M or 2G");
  return static_cast<std::size_t>(bytes);
}

double parse_seconds(const std::string& option, const std::string& seconds) {
  double amount = 0;
  const std::string_view unit =
      std::from_chars(seconds.data(), seconds.data() + seconds.size(), amount).ptr;
  if (!(amount > 0 && amount <= 1e9) || !(unit.empty() || unit == "s"))
    throw text::InputError(option, {},
                           text::quote(seconds) + " is not a positive number of seconds");
  return amount;
}

std::uint64_t parse_count(const std::string& option, const std::string& digits) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), count);
  if (error != std::errc() || *end != '\0')
    throw text::InputError(option, {}, text::quote(digits) + " is not a whole number");
  return count;
}

} // namespace whowins::cli
