#pragma once

#include "input/graph/network.hpp"
#include "input/option.hpp"
#include "input/words/word_list.hpp"

#include <optional>
#include <string>
#include <vector>

namespace whowins::rules {

/// The rules and the state of word chain: a list, perhaps a letter to start on, and the words said.
/// Without a start letter the game begins with a *free opening*, which may be any word.
class WordChain {
public:
  /// Throws `InputError` if `start` is not a letter.
  WordChain(words::WordList list, const std::optional<std::string>& start);
  /// Reads the list and says the played words. The settings are those of `word_options`.
  static WordChain of(text::Lines& lines, const input::Settings& settings);

  const words::WordList& list() const { return list_; }
  /// The letter that the next word must follow, or none before a free opening.
  std::optional<Vertex> token() const;
  std::span<const words::WordId> said() const { return said_; }
  /// Whether the last word ended on the fatal letter, so that its player has lost.
  bool forfeited() const { return token() && token() == list_.fatal_letter(); }

  bool can_say(words::WordId word) const;
  /// Returns the reason why the word is illegal now, or nothing if it is legal.
  std::optional<std::string> objection(words::WordId word) const;
  /// The word must be legal.
  void say(words::WordId word);
  void undo();

  /// The distinct pairs of ends of the legal words, sorted by `Edge::code`.
  std::vector<Edge> moves() const;
  /// The first unsaid word with these ends, which must exist.
  words::WordId word_for(Edge ends) const;
  /// The first `most` unsaid words with these ends, or all if there are fewer.
  std::vector<words::WordId> words_for(Edge ends, std::size_t most) const;
  /// The unsaid words as arcs between letters, without those that end on the fatal letter.
  Network unsaid() const;
  /// The game of `unsaid` for the solver and the checker, which allow a letter only one alias. Each
  /// detour becomes a path through an extra vertex, and these are numbered from `letter_count` on.
  Network remaining() const;
  /// Throws `InputError` if there are detours and the opening is free. A proof could then open with
  /// an arc of a detour, as if that were a word.
  void require_provable() const;
  /// The letters that may start a word after one that ends on `letter`. Some may be `no_vertex`.
  std::array<Vertex, 3> followers(Vertex letter) const;
  /// "start", or "end" if the chain is reversed.
  std::string_view verb() const { return list_.options().reverse ? "end" : "start"; }
  /// Names the `followers` for a message, as in "a" or "려 or 여".
  std::string letters_after(Vertex letter) const;

private:
  /// The words with the same two ends.
  struct Group {
    Edge ends;
    std::uint32_t first; ///< Where they start in `by_ends_`.
    std::uint32_t unsaid;
  };

  bool may_start(Vertex letter) const;
  std::size_t group_of(Edge ends) const;

  words::WordList list_;
  std::optional<Vertex> start_;
  /// The words, sorted by first letter, then last letter, then place in the list.
  std::vector<words::WordId> by_ends_;
  std::vector<Group> groups_;
  std::vector<bool> used_;
  std::vector<words::WordId> said_;
};

} // namespace whowins::rules
