// Which entries the rules leave in play, and why they leave out the others.
#include "base/text/code_points.hpp"
#include "input/words/note_tally.hpp"
#include "input/words/word_entries.hpp"
#include "input/words/word_key.hpp"
#include "input/words/word_list.hpp"
#include "input/words/word_pattern.hpp"

#include <fmt/core.h>

#include <map>

namespace whowins::words {

std::string_view WordList::text_of(std::uint32_t entry, std::string& buffer) const {
  return options_.reading_column ? buffer = word_key(entries_->extra_cells(entry).reading, rules())
                                 : entries_->key(entry);
}

void WordList::read_ends() {
  omissions_.resize(entries_->size());
  word_entry_.reserve(entries_->size());
  ends_.reserve(entries_->size());
  std::optional<WordPattern> pattern;
  if (options_.pattern)
    pattern.emplace(*options_.pattern);
  const auto& [start_column, end_column] = options_.end_columns;
  std::string buffer;
  std::string reading;
  for (EntryId entry = 0; entry < entries_->size(); ++entry) {
    poll_deadline(4);
    const std::string_view key = text_of(entry, reading);
    const Letter first = start_column
                             ? word_ends_.explicit_end(word_key(entries_->extra_cells(entry).start))
                             : word_ends_.end_of(key, WordSide::First);
    const Letter last = end_column
                            ? word_ends_.explicit_end(word_key(entries_->extra_cells(entry).end))
                            : word_ends_.end_of(key, WordSide::Last);
    if (first == no_letter || last == no_letter) {
      omissions_[entry] = Omission::NoLetter;
    } else if (!(start_column || word_ends_.is_in_script(first)) ||
               !(end_column || word_ends_.is_in_script(last))) {
      omissions_[entry] = Omission::OtherScript;
    } else if (options_.min_length > 1 &&
               word_ends_.length_of(options_.unit == Unit::Words ? entries_->key(entry) : key) <
                   options_.min_length) {
      omissions_[entry] = Omission::TooShort;
    } else if (options_.max_length &&
               word_ends_.length_of(options_.unit == Unit::Words ? entries_->key(entry) : key) >
                   *options_.max_length) {
      omissions_[entry] = Omission::TooLong;
    } else if (pattern &&
               !pattern->is_found_in(text::composed(entries_->spelling(entry), buffer))) {
      omissions_[entry] = Omission::Unmatched;
    } else {
      word_entry_.push_back(entry);
      ends_.push_back(
          {options_.reverse ? last : first, word_ends_.left_by(options_.reverse ? first : last)});
    }
  }
}

void WordList::drop_omitted() {
  std::size_t kept = 0;
  for (const std::size_t word : polled(ends_.size()))
    if (omissions_[word_entry_[word]] == Omission::None) {
      word_entry_[kept] = word_entry_[word];
      ends_[kept++] = ends_[word];
    }
  word_entry_.resize(kept);
  ends_.resize(kept);
}

// A letter is dead if no word may follow it, and a dead end is a word that ends on a dead letter.
// With `repeats_dead_ends`, leaving one out may make further letters dead, which join the queue.
void WordList::omit_dead_ends() {
  const Vertex bound = code_bound();
  const Adjacency words_into = Adjacency::incoming({bound, ends_, true});
  std::vector<std::uint32_t> words_from(bound);
  for (const Edge word : polled(ends_))
    ++words_from[word.from];
  // Maps each first letter to the last letters that it may follow.
  std::multimap<Letter, Letter> followed;
  std::vector<std::uint8_t> live_followers(bound);
  std::vector<Letter> dead;
  for (Letter last = 0; last < bound; ++last) {
    if (words_into[last].empty())
      continue;
    const Letter detour = word_ends_.detour_of(last);
    for (const Letter first :
         {last, detour, word_ends_.alias_of(detour == no_letter ? last : detour)})
      if (first < bound && words_from[first] > 0 && !word_ends_.is_fatal(last)) {
        followed.emplace(first, last);
        ++live_followers[last];
      }
    if (live_followers[last] == 0)
      dead.push_back(last);
  }
  for (std::size_t next = 0; next < dead.size(); ++next)
    for (const auto [first, word] : polled(words_into[dead[next]])) {
      omissions_[word_entry_[word]] = Omission::DeadEnd;
      if (options_.repeats_dead_ends && --words_from[first] == 0)
        for (auto [at, end] = followed.equal_range(first); at != end; ++at)
          if (--live_followers[at->second] == 0)
            dead.push_back(at->second);
    }
  drop_omitted();
}

// This runs after `omit_dead_ends`, since excluded words, like played ones, make no dead ends.
void WordList::omit_excluded(const text::Lines& lines) {
  NoteTally unlisted;
  for (const std::string& word : options_.without) {
    if (const auto entry = entries_->find(key_of_typed(word, rules())); !entry)
      unlisted.add(0, word);
    else if (omissions_[*entry] == Omission::None)
      omissions_[*entry] = Omission::Excluded;
  }
  unlisted.note(lines, "did not find", "excluded word", "in the list");
  drop_omitted();
}

std::string WordList::reason(Omission omission) const {
  switch (omission) {
  case Omission::NoLetter:
    return options_.overlap == 1 ? "with no letter to end on" : "with too few letters to overlap";
  case Omission::OtherScript:
    return fmt::format("with an end outside the script of the {} rules", rules().code);
  case Omission::TooShort:
    return fmt::format("of fewer than {} letters", options_.min_length);
  case Omission::TooLong:
    return fmt::format("of more than {} letters", *options_.max_length);
  case Omission::Unmatched:
    return "in which the pattern is not found";
  case Omission::Excluded:
    return "that you excluded";
  case Omission::DeadEnd:
    return "that nothing can follow";
  case Omission::None:
    break;
  }
  return {};
}

void WordList::note_omissions(const text::Lines& lines) const {
  std::map<Omission, NoteTally> tallies;
  for (EntryId entry = 0; entry < entries_->size(); ++entry)
    if (omissions_[entry] != Omission::None)
      tallies[omissions_[entry]].add(entries_->line(entry), entries_->spelling(entry));
  for (const auto& [omission, tally] : tallies)
    tally.note(lines, "skipped", "word", reason(omission));
}

} // namespace whowins::words
