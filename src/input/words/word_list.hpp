#pragma once

#include "base/text/lines.hpp"
#include "input/graph/graph.hpp"
#include "input/words/word_ends.hpp"

#include <whowins/report.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace whowins::words {

using WordId = std::uint32_t;

class WordEntries;

/// The distinct words of a list, as arcs between letters, or longer ends if the rules say so.
/// Letters are numbered in code point order, and words in the order of the file.
class WordList {
public:
  const Language& rules() const { return *options_.rules; }
  const WordOptions& options() const { return options_; }
  /// The format of the file, or none if it was read as a table.
  std::optional<WordFormat> format() const { return options_.format; }

  Reading reading() const;
  /// Returns a phrase such as "3 words, from 'capital' to 'Athens', under the plain rules".
  std::string describe() const;

  /// Counts the letters that start or end a word, their detours, and any that were added since.
  Vertex letter_count() const { return static_cast<Vertex>(letters_.size()); }
  std::string letter_name(Vertex letter) const;
  /// For each letter, its *alias*: another letter that may start the next word, or `no_vertex`.
  /// Only the Korean rules have aliases, and an alias never has one of its own.
  std::span<const Vertex> aliases() const { return aliases_; }
  /// For each letter, its *detour*, or `no_vertex`. The next word may also start with the detour or
  /// with the detour's alias. A letter that has a detour has no alias.
  std::span<const Vertex> detours() const { return detours_; }
  /// The letter that loses for whoever ends a word on it, if the list has one: ん under `ja`.
  std::optional<Vertex> fatal_letter() const { return fatal_letter_; }

  /// For each word, an arc from the letter that it must follow to the one that it leaves.
  std::span<const Edge> ends() const { return ends_; }
  /// The word as it is spelled where it first occurs in the file.
  std::string_view spelling(WordId word) const;

  /// Finds a word as a user typed it. Throws `InputError`, with the bare cause, if the list
  /// lacks it or the rules leave it out.
  WordId find_word(std::string_view typed) const;
  /// Reads one letter as a user typed it, and adds it, with its alias, if no word has it. Throws
  /// `InputError`, with the bare cause, if it is not one letter of the rules' script.
  Vertex find_or_add_letter(std::string_view typed);

private:
  /// The reason why an entry is left out of the game.
  enum class Omission : std::uint8_t {
    None,
    NoLetter,
    OtherScript,
    TooShort,
    TooLong,
    Unmatched,
    DeadEnd,
    Excluded
  };

  friend WordList read_words(text::Lines& lines, const WordOptions& options);

  /// The key from which an entry's ends are taken: its reading's, stored in `buffer`, or its own.
  std::string_view text_of(std::uint32_t entry, std::string& buffer) const;

  // Until `number_letters` has run, `ends_` holds `Letter`s, which are all below `code_bound`.
  Vertex code_bound() const;
  void read_ends();
  void omit_dead_ends();
  void omit_excluded(const text::Lines& lines);
  void drop_omitted();
  void number_letters();
  void note_omissions(const text::Lines& lines) const;
  Vertex find_or_add(char32_t letter);
  Vertex append(char32_t letter);
  std::string reason(Omission omission) const;

  WordOptions options_;
  /// The option "rules" as the user would type it. Empty unless the plain rules were guessed.
  std::string rules_option_;
  WordEnds word_ends_;
  std::shared_ptr<const WordEntries> entries_;
  std::vector<Omission> omissions_;       ///< By entry.
  std::vector<std::uint32_t> word_entry_; ///< The entry of each word, in ascending order.
  std::vector<Edge> ends_;
  std::u32string letters_;
  std::vector<Vertex> aliases_;
  std::vector<Vertex> detours_;
  std::optional<Vertex> fatal_letter_;
};

/// Reads a plain list, a column of a table, JSON or a Hunspell dictionary, and applies the rules.
/// Notes how many entries were skipped or merged, and why.
WordList read_words(text::Lines& lines, const WordOptions& options);

} // namespace whowins::words
