// Tables that describe options, and the validated values that a user gave them. The command line,
// the man page, the completions, the server, the web page and the headings of stored files are all
// generated from these tables.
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

/// One row of a table of options.
struct Option {
  enum class Type : std::uint8_t { Flag, Choice, Count, Seconds, Bytes, Text, List };

  /// The name without dashes, such as "third-column". A name in capitals is a positional argument.
  std::string_view name;
  Type type;
  /// The placeholder for the value in the help. A `Choice` lists its values here as "a|b|c", in the
  /// order of the matching enum.
  std::string_view value;
  /// An option with no help is hidden from users, and appears only in the heading of a proof.
  std::string_view help;
  /// The default value, or a description of it for the help.
  std::string_view fallback{};
  /// The label on the web page, which has no control for an option without one.
  std::string_view label{};
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
  /// Whether the web page always shows the control. The other controls start collapsed.
  bool is_usual = false;
  /// The web page's labels for the choices, as "a|b|c". If empty, it shows their values.
  std::string_view choice_labels{};

  constexpr Option usual() const {
    Option marked = *this;
    marked.is_usual = true;
    return marked;
  }
  bool is_positional() const { return name.front() <= 'Z'; }
  /// The spelling on the command line, such as "--third-column".
  std::string flag() const { return (is_positional() ? "" : "--") + std::string(name); }
  std::vector<std::string_view> choices() const;
  /// The help text followed by the default.
  std::string full_help() const;
};

using enum Option::Type;

/// The one option that every game has.
inline constexpr Option encoding_option{"encoding", Text, "NAME",
                                        "The file's encoding, such as CP1252 or CP949",
                                        "UTF-8, or as the file says"};
inline constexpr std::array encoding_only{encoding_option};

/// Concatenates tables of options.
template <std::size_t... Sizes>
constexpr auto joined(const std::array<Option, Sizes>&... tables) {
  std::array<Option, (Sizes + ...)> all{};
  auto end = all.begin();
  ((end = std::ranges::copy(tables, end).out), ...);
  return all;
}

/// The values given to the options of a table, which must outlive this object. `count`, `seconds`,
/// `bytes` and `choice` fall back on the default. An option that the table lacks reads as not
/// given, but `choice` and `set_choice` require it to exist.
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

  /// Appends to a `List`, and replaces the value of any other type. Throws `InputError` if the
  /// option is unknown or the value is invalid.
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
