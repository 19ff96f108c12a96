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

/// What a `LimitScope` around a reader reports.
inline constexpr const char* unread = "the input was not read to its end";

/// Splits a source at LF, CRLF or CR, holding one line at a time.
class Lines {
public:
  static constexpr std::size_t longest_line = std::size_t{1} << 30U;

  /// Says whether the start of a line is all that a caller needs, though its end has not arrived.
  using Enough = bool (*)(std::string_view);

  explicit Lines(Source source, Notes notes = {}, OptionSpelling spell = spell_as_flag)
      : source_(std::move(source)), notes_(std::move(notes)), spell_(std::move(spell)) {}

  /// Steps to the next line, and waits for no input beyond it. Returns false at the end.
  bool next(Enough enough = nullptr);

  /// Joins the next line to the current one, with the line break. Returns false at the end.
  bool extend();

  /// From before the first line, keeps all that is read, so that even a pipe can be rewound.
  void hold() { is_held_ = true; }
  void rewind();
  void rewind_for_good() {
    rewind();
    is_held_ = false;
  }
  /// Of held lines: all up to the current one.
  std::string_view seen() const { return std::string_view(buffer_).substr(0, unread_); }
  /// Before the first line, or of held lines, which it rewinds. The first encoding named stands.
  void set_encoding(const std::string& encoding) {
    rewind();
    source_.set_encoding(encoding, buffer_);
  }

  /// The text after the current line: at least that many bytes of it, unless it ends first. This
  /// ends the validity of `text()`.
  std::string_view peek(std::size_t bytes);
  /// All the text after the current line, which may be as long as one line.
  std::string take_rest();

  /// The current line without its ending; valid until `next`.
  std::string_view text() const { return line_; }
  std::size_t number() const { return number_; }
  const std::string& name() const { return source_.name(); }
  /// In any letter case, and perhaps before ".gz".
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
  /// For advice: an option as this user gives it.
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
  std::size_t unread_ = 0;
  std::string_view line_;
  std::size_t number_ = 0;
  std::size_t joined_ = 0; ///< The lines that `extend` has added to the current one.
  bool is_held_ = false;
  bool after_return_ = false; ///< An LF that comes next belongs to the line before.
  bool mid_line_ = false;     ///< The last line was handed out before its end.
};

} // namespace whowins::text
