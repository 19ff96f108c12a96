#pragma once

#include "input/table/layout_options.hpp"
#include "input/words/languages.hpp"

namespace whowins::words {

// Each enumeration is in the order of its option's choices.
enum class Unit : std::uint8_t { Letters, Words };
enum class WordFormat : std::uint8_t { Lines, Hunspell, Json, HunspellAffixes, Frequencies };
enum class SoundChange : std::uint8_t { Optional, None, Forced, Extended, BothWays };
enum class Voicing : std::uint8_t { Keep, Ignore };
enum class SmallKana : std::uint8_t { Large, Skip, Join };
enum class LongVowel : std::uint8_t { Skip, Vowel };

/// Every house rule either decides whether a word is in play, or what its two ends are.
struct WordOptions {
  /// If null, the rules are chosen by the script in which most words start.
  const Language* rules = nullptr;
  /// A CSV column, by its header or by its number from 1.
  std::optional<std::string> column{};
  std::size_t min_length = 1;
  bool no_dead_ends = false;
  /// By default, the format is guessed from the content and the name of the file.
  std::optional<WordFormat> format{};

  bool repeats_dead_ends = false;
  std::optional<std::size_t> max_length{};
  std::optional<std::string> pattern{};
  std::vector<std::string> without{}; ///< The excluded words.

  bool reverse = false;
  std::size_t overlap = 1;
  std::array<std::optional<std::string>, 2> end_columns{}; ///< For the start, and for the end.
  SoundChange sound_change = SoundChange::Optional;
  Voicing voicing = Voicing::Keep;
  SmallKana small_kana = SmallKana::Large;
  LongVowel long_vowel = LongVowel::Skip;

  input::GivenLayout layout{};
  /// Own letters in addition to `Language::letters`, separated by spaces.
  std::string letters{};
  std::optional<Unit> unit{};
  std::optional<std::string> reading_column{};

  /// The columns of the words, of their starts, of their ends and of their readings.
  std::array<std::optional<std::string>, 4> columns() const {
    return {column, end_columns[0], end_columns[1], reading_column};
  }
  bool has_extra_columns() const { return end_columns[0] || end_columns[1] || reading_column; }
  std::string comments() const { return layout.comments.value_or("#"); }

  static WordOptions of(const input::Settings& settings);
};

/// Replaces the options that name files of words by those words, so that a proof records them.
void read_word_files(input::Settings& settings);

} // namespace whowins::words
