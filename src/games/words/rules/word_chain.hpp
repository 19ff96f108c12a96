#pragma once

#include "input/graph/network.hpp"
#include "input/option.hpp"
#include "input/words/word_list.hpp"

#include <optional>
#include <string>
#include <vector>

namespace whowins::rules {

/// A game of word chain: a list, perhaps a letter to start on, and the words said since.
class WordChain {
public:
  /// Throws `InputError` if `start` is no letter.
  WordChain(words::WordList list, const std::optional<std::string>& start);
  /// Reads the list, and says the words played, by the `word_options`.
  static WordChain of(text::Lines& lines, const input::Settings& settings);

  const words::WordList& list() const { return list_; }
  /// The letter to go on from; none before a free opening.
  std::optional<Vertex> token() const;
  std::span<const words::WordId> said() const { return said_; }
  /// Whether the last word ended on the letter that loses.
  bool forfeited() const { return token() && token() == list_.fatal_letter(); }

  bool can_say(words::WordId word) const;
  /// Why the word may not come next, if it may not.
  std::optional<std::string> objection(words::WordId word) const;
  /// Needs a legal word.
  void say(words::WordId word);
  void undo();

  /// The ends of the legal words, each pair once.
  std::vector<Edge> moves() const;
  /// The first unsaid word with these ends, which must exist.
  words::WordId word_for(Edge ends) const;
  /// Up to `most` of them.
  std::vector<words::WordId> words_for(Edge ends, std::size_t most) const;
  /// The unsaid words, but for those that lose by the rules.
  Network unsaid() const;
  /// The same game for the solver and the checker, which know one alias to a letter and no detours.
  /// Its vertices from `letter_count` on are no letters.
  Network remaining() const;
  /// Before a free opening, a proof could take half a detour for a word. Throws `InputError` then.
  void require_provable() const;
  /// The letters that may start the word after one that leaves this one; some may be `no_vertex`.
  std::array<Vertex, 3> followers(Vertex letter) const;
  /// "start", or "end" if the chain is reversed.
  std::string_view verb() const { return list_.options().reverse ? "end" : "start"; }
  /// "a", or with an alias "려 or 여".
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
  std::vector<words::WordId>
      by_ends_; ///< Sorted by first letter, last letter, then place in the list.
  std::vector<Group> groups_;
  std::vector<bool> used_;
  std::vector<words::WordId> said_;
};

} // namespace whowins::rules
