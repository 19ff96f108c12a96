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
  /// None for a column of a table.
  std::optional<WordFormat> format() const { return options_.format; }

  Reading reading() const;
  /// "3 words, from 'capital' to 'Athens', under the plain rules".
  std::string describe() const;

  /// The letters that start or end a word.
  Vertex letter_count() const { return static_cast<Vertex>(letters_.size()); }
  std::string letter_name(Vertex letter) const;
  /// For each letter, the other letter that may start the next word, or `no_vertex`. Only `ko` has
  /// any, and such a letter has none of its own.
  std::span<const Vertex> aliases() const { return aliases_; }
  /// For each letter, one that may start the next word along with its own alias, or `no_vertex`. A
  /// letter that has one has no alias.
  std::span<const Vertex> detours() const { return detours_; }
  /// The letter on which no word may end, if it is among the letters: ん under `ja`.
  std::optional<Vertex> fatal_letter() const { return fatal_letter_; }

  /// For each word, the letter that it answers and the one that it leaves.
  std::span<const Edge> ends() const { return ends_; }
  /// As the list first spells it.
  std::string_view spelling(WordId word) const;

  /// Finds a word as a user typed it. Throws `InputError`, with the bare cause, if the list
  /// lacks it or the rules leave it out.
  WordId find_word(std::string_view typed) const;
  /// Reads one letter as a user typed it, and adds it, with its alias, if no word has it. Throws
  /// `InputError`, with the bare cause, if it is not one letter of the rules' script.
  Vertex find_or_add_letter(std::string_view typed);

private:
  /// Why an entry is no word of the game.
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

  /// The key of the text from which an entry's ends are taken. It may lie in the buffer.
  std::string_view text_of(std::uint32_t entry, std::string& buffer) const;

  // Until `number_letters`, `ends_` holds code points.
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
  std::string rules_option_; ///< As the user would spell it; empty if it was given.
  WordEnds word_ends_;
  std::shared_ptr<const WordEntries> entries_;
  std::vector<Omission> omissions_;       ///< By entry.
  std::vector<std::uint32_t> word_entry_; ///< By word, ascending.
  std::vector<Edge> ends_;
  std::u32string letters_;
  std::vector<Vertex> aliases_;
  std::vector<Vertex> detours_;
  std::optional<Vertex> fatal_letter_;
};

/// Reads a word or phrase a line, a CSV column, or a Hunspell dictionary. Notes how many entries
/// were skipped or merged, and why.
WordList read_words(text::Lines& lines, const WordOptions& options);

} // namespace whowins::words
