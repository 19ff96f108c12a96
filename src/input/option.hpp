#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace whowins::input {

/// One row of a table of options. The command line, the man page, the completions, the server, the
/// page and the headings of stored files all follow from it.
struct Option {
  enum class Type : std::uint8_t { Flag, Choice, Count, Seconds, Bytes, Text, List };

  /// "third-column"; in capitals, an argument that is given by position.
  std::string_view name;
  Type type;
  /// What help calls the value. For a `Choice`, "a|b|c", in the order of its enumeration.
  std::string_view value;
  /// Without it, only the heading of a proof has the option.
  std::string_view help;
  /// The default: a value, or else words for it.
  std::string_view fallback{};
  /// Without it, the page has no control for the option.
  std::string_view label{};
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
  /// The page folds the other controls away.
  bool is_usual = false;
  /// What the page calls the choices, if not their values: "a|b|c".
  std::string_view choice_labels{};

  constexpr Option usual() const {
    Option marked = *this;
    marked.is_usual = true;
    return marked;
  }
  bool is_positional() const { return name.front() <= 'Z'; }
  /// "--third-column".
  std::string flag() const { return (is_positional() ? "" : "--") + std::string(name); }
  std::vector<std::string_view> choices() const;
  /// With the default.
  std::string full_help() const;
};

using enum Option::Type;

/// Every game has it.
inline constexpr Option encoding_option{"encoding", Text, "NAME",
                                        "The file's encoding, such as CP1252 or CP949",
                                        "UTF-8, or as the file says"};
inline constexpr std::array encoding_only{encoding_option};

/// One table after another.
template <std::size_t... Sizes>
constexpr auto joined(const std::array<Option, Sizes>&... tables) {
  std::array<Option, (Sizes + ...)> all{};
  auto end = all.begin();
  ((end = std::ranges::copy(tables, end).out), ...);
  return all;
}

/// The values given to the options of a table, which must outlive it. The numbers and `choice` fall
/// back on the default. An option that the table lacks reads as not given.
class Settings {
public:
  explicit Settings(std::span<const Option> table,
                    std::span<const std::pair<std::string, std::string>> given = {})
      : table_(table) {
    for (const auto& [name, value] : given)
      set(name, value);
  }

  std::span<const Option> table() const { return table_; }
  const Option* find(std::string_view name) const;

  /// Adds to a `List`, and replaces any other value. Throws `InputError` at an illegal one.
  void set(std::string_view name, std::string_view value = {});
  void erase(std::string_view name) {
    std::erase_if(values_, [name](const auto& given) { return given.first == name; });
  }
  template <class Enum>
  void set_choice(std::string_view name, Enum value) {
    set(name, find(name)->choices()[static_cast<std::size_t>(value)]);
  }

  bool has(std::string_view name) const { return text(name).has_value(); }
  std::optional<std::string> text(std::string_view name) const;
  std::vector<std::string> list(std::string_view name) const;
  std::optional<std::uint64_t> count(std::string_view name) const;
  std::optional<double> seconds(std::string_view name) const;
  std::optional<std::size_t> bytes(std::string_view name) const;
  template <class Enum>
  std::optional<Enum> choice(std::string_view name) const {
    const std::optional<std::size_t> place = place_of_choice(name);
    return place ? std::optional(static_cast<Enum>(*place)) : std::nullopt;
  }

private:
  std::string text_or_default(std::string_view name) const;
  std::optional<std::size_t> place_of_choice(std::string_view name) const;

  std::span<const Option> table_;
  std::vector<std::pair<std::string_view, std::string>> values_;
};

} // namespace whowins::input
