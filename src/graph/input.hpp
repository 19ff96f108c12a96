#pragma once

#include "text/lines.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace whowins::graph {

/// Lines whose beginning can be read again, even from a pipe: a format is told by looking ahead.
class Input {
public:
  explicit Input(text::Lines& lines) : live_(lines) {}

  bool next();
  /// Goes back to before the first line.
  void rewind();
  /// The same for the last time, so that lines need no longer be kept.
  void rewind_for_good();
  /// Blanks the lines above `first_kept` that have been looked at, with a note for each title.
  void drop_titles_above(std::size_t first_kept);
  /// Every line that has been looked at so far.
  const std::string& seen() const { return seen_; }

  const text::Lines& lines() const { return replay_ ? *replay_ : live_; }
  const std::string& name() const { return live_.name(); }
  std::string_view text() const { return lines().text(); }
  std::size_t line() const { return lines().number(); }

  [[noreturn]] void fail(std::string_view cause) const { fail(line(), cause); }
  [[noreturn]] void fail(std::size_t line, std::string_view cause) const {
    live_.fail({line}, cause);
  }
  void note(std::size_t line, std::string_view remark) const { live_.note({line}, remark); }
  /// Remarks that the current line is skipped as `what`.
  void note_skipped(std::string_view what) const;

private:
  text::Lines& live_;
  std::optional<text::Lines> replay_;
  std::string seen_;
  bool keeping_ = true;
};

/// The line trimmed, or nothing if it is a comment, a Markdown fence or an empty row of a
/// spreadsheet.
std::string_view content_of(std::string_view line);

/// Digits, perhaps with the ".0" that spreadsheets add. Huge numbers are held at 10^18.
std::optional<std::uint64_t> natural(std::string_view word);

} // namespace whowins::graph
