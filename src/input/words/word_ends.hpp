// Finds the two ends of a word under the rules of a language and the house rules.
#pragma once

#include "input/words/word_letters.hpp"
#include "input/words/word_options.hpp"

#include <map>

namespace whowins::words {

/// An *end* is what two consecutive entries must share: `overlap` letters, or that many words.
/// Every end is represented as a `Letter`. An end of one character is its code point, and longer
/// ends are interned, with numbers above Unicode's in order of appearance. Each `key` is a
/// `word_key`.
class WordEnds {
public:
  WordEnds() = default;
  /// `options.rules` must be set.
  explicit WordEnds(const WordOptions& options);

  /// Returns the end on that side of the word, or `no_letter` if the word is too short to have one.
  Letter end_of(std::string_view key, WordSide side);
  /// The number of letters in the word. An own letter such as "ch" counts once.
  std::size_t length_of(std::string_view key) const;
  /// Whether the text is exactly as long as an end.
  bool is_one_end(std::string_view key) const;
  /// Returns the end that a table or a user states outright. Only katakana is changed, to hiragana.
  Letter explicit_end(std::string_view key);
  /// Returns what the next word must match after a word with this end. That is the end itself,
  /// unless it finishes with the fatal letter or a sound change is forced.
  Letter left_by(Letter end);

  /// The *alias* of an end is another that the next word may match instead, or `no_letter`.
  Letter alias_of(Letter end);
  /// Under the extended sound change, the next word may match an end's *detour* or the detour's
  /// alias: 력 has the detour 녁, whose alias is 역. Returns `no_letter` if there is no detour.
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
  /// Splits the key into letters, as they are written.
  Units letters_in(std::string_view key) const;
  /// Splits the key into words, and keeps those that have a letter.
  std::vector<std::string_view> words_in(std::string_view key) const;
  /// Applies the rules that skip or replace the final letters of a word.
  void trim_last(Units& letters) const;
  /// Maps all letters that the rules treat as equal to the same one.
  std::u32string canonical_letter(std::u32string letter, WordSide side) const;
  /// Replaces the first character of the end. Returns `no_letter` if `first` is `no_letter`.
  Letter with_first(Letter end, Letter first);

  WordOptions options_{.rules = languages.data()};
  /// Whether no rule needs the word split into letters, so that `end_of` may take its fast path.
  bool is_one_plain_letter_ = true;
  std::vector<std::string> own_letters_; ///< The longest first.
  std::vector<std::u32string> long_ends_;
  std::map<std::u32string, Letter> numbers_;
};

} // namespace whowins::words
