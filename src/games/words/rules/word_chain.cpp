#include "games/words/rules/word_chain.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace whowins::rules {
namespace {

/// A stable counting sort by one end.
std::vector<words::WordId> sorted_by(Vertex Edge::* end, const std::vector<words::WordId>& words,
                                     const words::WordList& list) {
  const std::span<const Edge> ends = list.ends();
  std::vector<std::size_t> first(list.letter_count() + 1);
  for (const Edge word : ends)
    ++first[word.*end + 1];
  std::partial_sum(first.begin(), first.end(), first.begin());
  std::vector<words::WordId> sorted(words.size());
  for (const words::WordId word : polled(words))
    sorted[first[ends[word].*end]++] = word;
  return sorted;
}

/// Calls `find`, and attributes any `InputError` from it to the option.
template <class Find>
auto blaming(std::string_view option, Find find) {
  try {
    return find();
  } catch (const InputError& error) {
    throw InputError::about(option, error.what());
  }
}

} // namespace

WordChain::WordChain(words::WordList list, const std::optional<std::string>& start)
    : list_(std::move(list)), by_ends_(list_.ends().size()), used_(list_.ends().size()) {
  if (start)
    start_ = blaming("start", [&] { return list_.find_or_add_letter(*start); });
  std::iota(by_ends_.begin(), by_ends_.end(), words::WordId{0});
  by_ends_ = sorted_by(&Edge::from, sorted_by(&Edge::to, by_ends_, list_), list_);
  for (std::uint32_t index = 0; index < by_ends_.size(); ++index) {
    poll_deadline();
    if (const Edge ends = list_.ends()[by_ends_[index]]; index == 0 || groups_.back().ends != ends)
      groups_.push_back({ends, index, 0});
    ++groups_.back().unsaid;
  }
}

std::size_t WordChain::group_of(Edge ends) const {
  const auto code_of = [](const Group& group) { return group.ends.code(); };
  return std::ranges::lower_bound(groups_, ends.code(), {}, code_of) - groups_.begin();
}

std::optional<Vertex> WordChain::token() const {
  return said_.empty() ? start_ : list_.ends()[said_.back()].to;
}

std::array<Vertex, 3> WordChain::followers(Vertex letter) const {
  const Vertex detour = list_.detours()[letter];
  return {letter, detour, list_.aliases()[detour == no_vertex ? letter : detour]};
}

bool WordChain::may_start(Vertex letter) const {
  const auto at = token();
  return !at || (!forfeited() && std::ranges::count(followers(*at), letter) > 0);
}

bool WordChain::can_say(words::WordId word) const {
  return !used_[word] && may_start(list_.ends()[word].from);
}

std::string WordChain::letters_after(Vertex letter) const {
  std::string names;
  for (const Vertex follower : followers(letter))
    if (follower != no_vertex)
      names.append(names.empty() ? "" : " or ") += list_.letter_name(follower);
  return names;
}

std::optional<std::string> WordChain::objection(words::WordId word) const {
  if (can_say(word))
    return std::nullopt;
  const std::string spelling = text::quote(list_.spelling(word));
  if (forfeited())
    return fmt::format("{} comes too late: the game ended on {}", spelling,
                       list_.letter_name(*token()));
  if (used_[word])
    return fmt::format("{} has been said already", spelling);
  return fmt::format("{0} {1}s with {2}, but must {1} with {3}", spelling, verb(),
                     list_.letter_name(list_.ends()[word].from), letters_after(*token()));
}

void WordChain::say(words::WordId word) {
  used_[word] = true;
  --groups_[group_of(list_.ends()[word])].unsaid;
  said_.push_back(word);
}

WordChain WordChain::of(text::Lines& lines, const input::Settings& settings) {
  WordChain chain(words::read_words(lines, words::WordOptions::of(settings)),
                  settings.text("start"));
  for (const std::string& typed : settings.list("played")) {
    const words::WordId word = blaming("played", [&] { return chain.list_.find_word(typed); });
    if (const auto cause = chain.objection(word))
      throw InputError::about("played", fmt::format("word {}: {}", chain.said_.size() + 1, *cause));
    chain.say(word);
  }
  return chain;
}

void WordChain::undo() {
  used_[said_.back()] = false;
  ++groups_[group_of(list_.ends()[said_.back()])].unsaid;
  said_.pop_back();
}

std::vector<Edge> WordChain::moves() const {
  std::vector<Edge> moves;
  for (const Group& group : groups_)
    if (group.unsaid > 0 && may_start(group.ends.from))
      moves.push_back(group.ends);
  return moves;
}

words::WordId WordChain::word_for(Edge ends) const {
  const auto first = by_ends_.begin() + groups_[group_of(ends)].first;
  return *std::find_if(first, by_ends_.end(), [this](words::WordId word) { return !used_[word]; });
}

std::vector<words::WordId> WordChain::words_for(Edge ends, std::size_t most) const {
  const Group& group = groups_[group_of(ends)];
  std::vector<words::WordId> words;
  for (std::size_t at = group.first; words.size() < std::min<std::size_t>(most, group.unsaid); ++at)
    if (poll_deadline(); !used_[by_ends_[at]])
      words.push_back(by_ends_[at]);
  return words;
}

// A detour is a pair of forced moves through a vertex of its own, after which the same player moves
// from the other letter. Its arcs have a copy for each time that the token can arrive, so they
// never run out. "Detours" in docs/internals/theory.md proves that the game is the same.
Network WordChain::remaining() const {
  Network network = unsaid();
  std::vector<std::uint32_t> arrivals(list_.letter_count(), 1);
  for (const Group& group : polled(groups_))
    arrivals[group.ends.to] += group.unsaid;
  for (Vertex letter = 0; letter < list_.letter_count(); ++letter)
    if (const Vertex detour = list_.detours()[letter]; detour != no_vertex) {
      const Vertex between = network.graph.order++;
      network.aliases.push_back(no_vertex);
      network.graph.add({letter, between}, arrivals[letter]);
      network.graph.add({between, detour}, arrivals[letter]);
    }
  return network;
}

void WordChain::require_provable() const {
  if (!token() &&
      std::ranges::any_of(list_.detours(), [](Vertex detour) { return detour != no_vertex; }))
    throw InputError::about("sound-change",
                            "under 'extended', a proof needs a start or a played word");
}

Network WordChain::unsaid() const {
  Network network{{list_.letter_count(), {}, true}};
  network.aliases.assign(list_.aliases().begin(), list_.aliases().end());
  for (const Group& group : polled(groups_))
    if (group.unsaid > 0 && group.ends.to != list_.fatal_letter())
      network.graph.add(group.ends, group.unsaid);
  return network;
}

} // namespace whowins::rules
