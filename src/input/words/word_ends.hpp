// What the house rules take for the two ends of a word.
#pragma once

#include "input/words/word_letters.hpp"
#include "input/words/word_options.hpp"

#include <map>

namespace whowins::words {

/// An *end* is one unit or several, and a unit is a letter or a word. Each is a `Letter` here: the
/// longer ones get the numbers that follow Unicode's, in order of appearance.
class WordEnds {
public:
  WordEnds() = default;
  /// The options name their rules.
  explicit WordEnds(const WordOptions& options);

  /// Of a `word_key`, as it is written; `no_letter` if it has too few letters.
  Letter end_of(std::string_view key, End end);
  /// Its letters, of which one may be several characters long.
  std::size_t length_of(std::string_view key) const;
  /// Whether it is no more than an end.
  bool is_one_end(std::string_view key) const;
  /// A `word_key` that a table or a user gives as an end.
  Letter given(std::string_view key);
  /// What the next word must match, after one that leaves this end.
  Letter left_by(Letter end);

  /// The other end that the next word may match, or `no_letter`.
  Letter alias_of(Letter end);
  /// Under the extended sound change: an end that the next word may match, as well as its alias.
  Letter detour_of(Letter end);

  bool is_fatal(Letter end) const { return end == options_.rules->fatal && !options_.reverse; }
  bool is_in_script(Letter end) const {
    return !options_.rules->is_confined || in_script(letters_of(end).back(), *options_.rules);
  }
  bool chains_by_word() const { return options_.unit == Unit::Words; }
  std::u32string letters_of(Letter end) const;

private:
  using Units = std::vector<std::u32string>;

  Letter intern(std::u32string letters);
  /// As they are written.
  Units letters_in(std::string_view key) const;
  std::vector<std::string_view> words_in(std::string_view key) const;
  void trim_last(Units& letters) const;
  std::u32string read(std::u32string letter, End end) const;
  Letter with_first(Letter end, Letter first);

  WordOptions options_{.rules = languages.data()};
  bool is_one_plain_letter_ = true;
  std::vector<std::string> own_letters_; ///< The longest first.
  std::vector<std::u32string> long_ends_;
  std::map<std::u32string, Letter> numbers_;
};

} // namespace whowins::words
