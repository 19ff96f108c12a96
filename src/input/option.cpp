#include "input/option.hpp"

#include "base/text/error.hpp"
#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

namespace whowins::input {
namespace {

std::optional<std::uint64_t> parse_count(const std::string& digits) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), count);
  return error == std::errc() && *end == '\0' ? std::optional(count) : std::nullopt;
}

/// Splits a quantity into its number and its unit, in lower case. A malformed number reads as 0.
std::pair<double, std::string> parse_quantity(const std::string& quantity) {
  const std::size_t end = std::min(quantity.find_first_not_of("0123456789.eE+-"), quantity.size());
  if (end == 0)
    return {};
  std::istringstream number(quantity.substr(0, end));
  number.imbue(std::locale::classic());
  double amount = 0;
  return {number >> amount && number.eof() ? amount : 0,
          text::ascii_lower(text::trim(quantity.substr(end)))};
}

std::optional<double> parse_seconds(const std::string& time) {
  const auto [amount, unit] = parse_quantity(time);
  return amount > 0 && amount <= 1e9 && (unit.empty() || unit == "s") ? std::optional(amount)
                                                                      : std::nullopt;
}

/// Parses a size such as "512M", "2G" or "1.5GiB". A bare number is in megabytes, as in contests.
std::optional<std::size_t> parse_bytes(const std::string& size) {
  const auto [amount, unit] = parse_quantity(size);
  const std::size_t power = unit.empty() ? 2 : std::string_view("bkmgt").find(unit.front());
  const std::string suffix = unit.empty() ? "" : unit.substr(1);
  const double bytes = power <= 4 ? std::ldexp(amount, 10 * static_cast<int>(power)) : 0;
  if (!(bytes >= 1024 && bytes <= 0x1p50) || !(suffix.empty() || suffix == "b" || suffix == "ib"))
    return std::nullopt;
  return static_cast<std::size_t>(
      std::min<std::uint64_t>(static_cast<std::uint64_t>(bytes), SIZE_MAX));
}

/// Checks a value and returns it. A choice or a count gets its canonical spelling, because the
/// headings of stored files are compared as text.
std::string validated(const Option& option, const std::string& value) {
  const auto require = [&](bool holds, std::string_view expected) {
    if (!holds)
      throw InputError::about(option.name,
                              fmt::format("{} is not {}", text::quote(value), expected));
  };
  switch (option.type) {
  case Flag:
    require(value.empty(), "needed: this is a flag, which takes no value");
    break;
  case Choice:
    require(std::ranges::count(option.choices(), text::ascii_lower(value)) > 0,
            fmt::format("one of {}", option.value));
    return text::ascii_lower(value);
  case Count:
    require(parse_count(value).has_value(), "a whole number");
    require(parse_count(value) >= option.least && parse_count(value) <= option.most,
            fmt::format("from {} to {}", option.least, option.most));
    return std::to_string(*parse_count(value));
  case Seconds:
    require(parse_seconds(value).has_value(), "a positive number of seconds");
    break;
  case Bytes:
    require(parse_bytes(value).has_value(), "a size such as 512M or 2G");
    break;
  default:
    break;
  }
  return value;
}

} // namespace

std::vector<std::string_view> Option::choices() const {
  std::vector<std::string_view> words;
  for (std::size_t at = 0; type == Type::Choice && at < value.size(); at += words.back().size() + 1)
    words.push_back(value.substr(at, value.find('|', at) - at));
  return words;
}

std::string Option::full_help() const {
  return fallback.empty() ? std::string(help) : fmt::format("{} (default: {})", help, fallback);
}

const Option* Settings::find(std::string_view name) const {
  const auto option = std::ranges::find(table_, name, &Option::name);
  return option == table_.end() ? nullptr : &*option;
}

void Settings::set(std::string_view name, std::string_view value) {
  const Option* const option = find(name);
  if (option == nullptr)
    throw InputError::about(text::printable(name), "does not apply to this game");
  std::string spelling = validated(*option, std::string(value));
  if (option->type != List)
    erase(name);
  if (option->type != Count || spelling != option->fallback)
    values_.emplace_back(option->name, std::move(spelling));
}

std::optional<std::string> Settings::text(std::string_view name) const {
  return text::named(values_, name);
}

std::vector<std::string> Settings::list(std::string_view name) const {
  std::vector<std::string> all;
  for (const auto& [option, value] : values_)
    if (option == name)
      all.push_back(value);
  return all;
}

std::string Settings::text_or_default(std::string_view name) const {
  const Option* const option = find(name);
  return text(name).value_or(std::string(option != nullptr ? option->fallback : ""));
}

std::optional<std::uint64_t> Settings::count(std::string_view name) const {
  return parse_count(text_or_default(name));
}

std::optional<double> Settings::seconds(std::string_view name) const {
  return parse_seconds(text_or_default(name));
}

std::optional<std::size_t> Settings::bytes(std::string_view name) const {
  return parse_bytes(text_or_default(name));
}

std::optional<std::size_t> Settings::place_of_choice(std::string_view name) const {
  const std::vector choices = find(name)->choices();
  const auto chosen = std::ranges::find(choices, text_or_default(name));
  return chosen == choices.end() ? std::nullopt
                                 : std::optional<std::size_t>(chosen - choices.begin());
}

} // namespace whowins::input
