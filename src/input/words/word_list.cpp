#include "input/words/word_list.hpp"

#include "base/text/code_points.hpp"
#include "base/text/nearest.hpp"
#include "base/text/strings.hpp"
#include "input/words/language_choice.hpp"
#include "input/words/option_table.hpp"
#include "input/words/word_formats.hpp"
#include "input/words/word_key.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::words {
namespace {

/// Returns the entry that equals the key once katakana is read as hiragana, if exactly one does.
std::optional<EntryId> find_in_either_kana(const WordEntries& entries, std::string_view key) {
  const auto is_alike = [key](std::string_view other) {
    std::string_view rest = key;
    while (!rest.empty() && !other.empty())
      if (text::as_hiragana(text::take_first_code(rest)) !=
          text::as_hiragana(text::take_first_code(other)))
        return false;
    return rest.empty() && other.empty();
  };
  std::vector<EntryId> found;
  for (const EntryId entry : polled(entries.size()))
    if (is_alike(entries.key(entry)))
      found.push_back(entry);
  return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

} // namespace

std::string WordList::letter_name(Vertex letter) const {
  std::string name;
  for (const char32_t code : word_ends_.letters_of(letters_[letter]))
    name += text::to_utf8(code);
  return name;
}

std::string_view WordList::spelling(WordId word) const {
  return entries_->spelling(word_entry_[word]);
}

Reading WordList::reading() const {
  static const std::vector<std::string_view> formats = word_options[1].choices();
  return {.format = format() ? formats[static_cast<std::size_t>(*format())] : "table",
          .words = ends_.size(),
          .rules = rules().code};
}

std::string WordList::describe() const {
  std::string phrase = text::counted(ends_.size(), "word");
  if (!ends_.empty())
    phrase += fmt::format(", from {} to {}", text::quote(spelling(0)),
                          text::quote(spelling(static_cast<WordId>(ends_.size() - 1))));
  phrase += fmt::format(", under the {} rules", rules().code);
  if (!options_.letters.empty())
    phrase += " with the letters " + text::quote(options_.letters);
  if (const std::string others = rules_option_.empty() ? "" : languages_that_differ(*entries_);
      !others.empty())
    phrase +=
        fmt::format("; with {} {}, more letters would count as distinct", rules_option_, others);
  return phrase;
}

WordId WordList::find_word(std::string_view typed) const {
  const std::string key = key_of_typed(typed, rules());
  std::optional<EntryId> entry = entries_->find(key);
  if (!entry)
    entry = entries_->find(without_marks(key));
  if (!entry)
    entry = find_in_either_kana(*entries_, key);
  if (!entry)
    throw InputError(
        fmt::format("{} is not in the list{}", text::quote(typed),
                    text::suggestion(typed, word_entry_.size(), [this](std::size_t word) {
                      return std::string(spelling(static_cast<WordId>(word)));
                    })));
  if (omissions_[*entry] != Omission::None)
    throw InputError(fmt::format("{} is left out, as a word {}", text::quote(typed),
                                 reason(omissions_[*entry])));
  return static_cast<WordId>(std::ranges::lower_bound(word_entry_, *entry) - word_entry_.begin());
}

Vertex WordList::find_or_add_letter(std::string_view typed) {
  const std::string key = key_of_typed(typed, rules());
  if (options_.end_columns[options_.reverse ? 1 : 0] && !key.empty())
    return find_or_add(word_ends_.explicit_end(key));
  const Letter letter = word_ends_.end_of(key, WordSide::First);
  if (letter == no_letter || !word_ends_.is_one_end(key) || !word_ends_.is_in_script(letter)) {
    const std::string unit = word_ends_.chains_by_word() ? "word" : "letter";
    throw InputError(
        fmt::format("{} is not {} of the {} rules", text::quote(typed),
                    options_.overlap == 1 ? "one " + unit : text::counted(options_.overlap, unit),
                    rules().code));
  }
  return find_or_add(letter);
}

Vertex WordList::find_or_add(Letter letter) {
  if (const std::size_t known = letters_.find(letter); known != std::u32string::npos)
    return static_cast<Vertex>(known);
  const auto vertex_of = [this](Letter other) {
    return other == no_letter ? no_vertex : find_or_add(other);
  };
  const Vertex alias = vertex_of(word_ends_.alias_of(letter));
  const Vertex detour = vertex_of(word_ends_.detour_of(letter));
  aliases_.push_back(alias);
  detours_.push_back(detour);
  return append(letter);
}

Vertex WordList::append(Letter letter) {
  if (word_ends_.is_fatal(letter))
    fatal_letter_ = letter_count();
  letters_.push_back(letter);
  return letter_count() - 1;
}

Vertex WordList::code_bound() const {
  Vertex highest = 0;
  for (const Edge word : polled(ends_))
    highest = std::max({highest, word.from, word.to});
  return highest + 1;
}

void WordList::number_letters() {
  std::vector<Vertex> numbers(code_bound(), no_vertex);
  for (const Edge word : polled(ends_))
    numbers[word.from] = numbers[word.to] = 0;
  for (const Letter letter : polled(static_cast<Letter>(numbers.size())))
    if (const Letter detour =
            numbers[letter] == no_vertex ? no_letter : word_ends_.detour_of(letter);
        detour != no_letter) {
      numbers.resize(std::max<std::size_t>(numbers.size(), detour + 1), no_vertex);
      numbers[detour] = 0;
    }
  for (const Letter letter : polled(static_cast<Letter>(numbers.size())))
    if (numbers[letter] != no_vertex)
      numbers[letter] = append(letter);
  const auto number_of = [&numbers](Letter letter) {
    return letter < numbers.size() ? numbers[letter] : no_vertex;
  };
  for (const Letter letter : letters_) {
    aliases_.push_back(number_of(word_ends_.alias_of(letter)));
    detours_.push_back(number_of(word_ends_.detour_of(letter)));
  }
  for (Edge& word : polled(ends_))
    word = {numbers[word.from], numbers[word.to]};
}

WordList read_words(text::Lines& lines, const WordOptions& options) {
  WordList list;
  list.options_ = options;
  const std::shared_ptr<WordEntries> entries = read_entries(lines, list.options_);
  if (options.rules == nullptr) {
    choose_rules(*entries, lines, list.options_);
    list.rules_option_ = list.options_.rules == languages.data() ? lines.option("rules") : "";
  }
  entries->respell(list.rules());
  entries->merge_repeats(lines);
  list.entries_ = entries;
  list.word_ends_ = WordEnds(list.options_);
  list.read_ends();
  if (options.no_dead_ends)
    list.omit_dead_ends();
  const bool has_words = !list.ends_.empty();
  list.omit_excluded(lines);
  list.note_omissions(lines);
  if (!has_words)
    lines.fail({}, list.omissions_.empty() ? "holds no words" : "the rules leave no word to play");
  list.number_letters();
  return list;
}

} // namespace whowins::words
