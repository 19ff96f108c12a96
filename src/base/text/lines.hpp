#pragma once

#include "base/platform/limit_scope.hpp"
#include "base/text/error.hpp"
#include "base/text/source.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace whowins::text {

/// Receives remarks on an input that was accepted. The library itself never prints.
using Notes = std::function<void(const std::string&)>;

/// The message for a `LimitScope` that surrounds the reading of an input.
inline constexpr const char* unread_message = "the input was not read to its end";

/// Splits a source at LF, CRLF or CR, holding one line at a time.
class Lines {
public:
  static constexpr std::size_t longest_line = std::size_t{1} << 30U;

  /// A predicate that says whether the caller can use a partial line without waiting for its end.
  using Enough = bool (*)(std::string_view);

  explicit Lines(Source source, Notes notes = {}, OptionSpelling spell = spell_as_flag)
      : source_(std::move(source)), notes_(std::move(notes)), spell_(std::move(spell)) {}

  /// Steps to the next line, and waits for no input beyond it. Returns false at the end.
  bool next(Enough enough = nullptr);

  /// Joins the next line to the current one, with the line break. Returns false at the end.
  bool extend();

  /// Keeps all input in memory from now on, so that even a pipe can be rewound. Must be called
  /// before the first line is read.
  void hold() { is_held_ = true; }
  void rewind();
  /// Rewinds for the last time, and ends the `hold`.
  void rewind_and_release() {
    rewind();
    is_held_ = false;
  }
  /// All the text up to the end of the current line. Requires `hold`.
  std::string_view seen() const { return std::string_view(buffer_).substr(0, unread_); }
  /// Names the encoding, unless one is known already, and rewinds. Requires `hold` if a line has
  /// been read.
  void set_encoding(const std::string& encoding) {
    rewind();
    source_.set_encoding(encoding, buffer_);
  }

  /// Returns at least `bytes` of the text after the current line, or all of it if there is less.
  /// Invalidates `text()`.
  std::string_view peek(std::size_t bytes);
  /// Consumes and returns all the text after the current line. Fails if it exceeds `longest_line`.
  std::string take_rest();

  /// The current line without its ending; valid until `next`.
  std::string_view text() const { return line_; }
  std::size_t number() const { return number_; }
  const std::string& name() const { return source_.name(); }
  /// Whether the name ends in `extension`, in any letter case and optionally followed by ".gz".
  bool has_extension(std::string_view extension) const;
  bool has_encoding() const { return source_.has_encoding(); }
  bool is_file() const { return source_.is_file(); }
  const Deadline& deadline() const { return source_.deadline(); }
  void set_deadline(const Deadline& deadline) { source_.set_deadline(deadline); }

  /// The place of `part`, which lies within `text()`. Columns count characters.
  Place place(std::string_view part) const;
  Place place() const { return {number_}; }

  [[noreturn]] void fail(Place place, std::string_view cause) const;
  [[noreturn]] void fail(std::string_view cause) const { fail(place(), cause); }
  void note(Place place, std::string_view remark) const;
  /// Spells an option for a message, as the user would write it in the interface that they use.
  std::string option(std::string_view name, std::string_view value = {}) const {
    return spell_(name, value);
  }

private:
  bool fill();
  bool take(std::size_t end, bool ended);

  Source source_;
  Notes notes_;
  OptionSpelling spell_;
  std::string buffer_;
  std::size_t unread_ = 0; ///< The offset in `buffer_` of the text after the current line.
  std::string_view line_;
  std::size_t number_ = 0;
  std::size_t joined_ = 0; ///< The lines that `extend` has added to the current one.
  bool is_held_ = false;
  bool after_carriage_return_ = false; ///< An LF that comes next completes a CRLF.
  bool mid_line_ = false;              ///< The current line was returned before its end.
};

} // namespace whowins::text
