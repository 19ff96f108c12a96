#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace whowins {

/// An input, an option or a move is at fault, not the program or the system. `what()` reads
/// "battle.txt:5:3: cause".
class InputError : public std::runtime_error {
public:
  /// A line and a column, counted from 1. A zero is left out of the message.
  struct Place {
    std::size_t line = 0;
    std::size_t column = 0;
  };

  explicit InputError(const std::string& cause) : std::runtime_error(cause), cause_(cause) {}
  InputError(std::string_view file, Place place, std::string_view cause)
      : std::runtime_error(located(file, place, cause)), file_(file), place_(place), cause_(cause) {
  }

  /// An error in the value of an option, which is named without its dashes.
  static InputError about(std::string_view option, std::string_view cause) {
    InputError error("--" + std::string(option), {}, cause);
    error.option_ = option;
    return error;
  }

  /// The input to blame, or the option, as "--start". It may be empty.
  const std::string& file() const { return file_; }
  /// The option to blame, as "start"; or empty.
  const std::string& option() const { return option_; }
  Place place() const { return place_; }
  const std::string& cause() const { return cause_; }

  /// For internal use: formats "battle.txt:5:3: message".
  static std::string located(std::string_view file, Place place, std::string_view message) {
    std::string result(file);
    for (const std::size_t part : {place.line, place.column})
      if (part != 0)
        result.append(":").append(std::to_string(part));
    return result.append(": ").append(message);
  }

private:
  std::string file_;
  std::string option_;
  Place place_;
  std::string cause_;
};

/// How a message that gives advice writes an option, with a value or without one.
using OptionSpelling = std::function<std::string(std::string_view name, std::string_view value)>;

/// Spells an option as on the command line: "--format edges".
inline std::string spell_as_flag(std::string_view name, std::string_view value) {
  return "--" + std::string(name) + (value.empty() ? "" : " ") + std::string(value);
}

/// The rules of a user-defined game are inconsistent. The message lists the moves that show it.
struct MistakeInRules : std::logic_error {
  using std::logic_error::logic_error;
};

/// Time ran out, or a stop was requested, during work that cannot answer `Unknown`, such as reading
/// an input or writing a proof. The message says what was left unfinished.
struct Interrupted : std::runtime_error {
  using std::runtime_error::runtime_error;
};

} // namespace whowins
