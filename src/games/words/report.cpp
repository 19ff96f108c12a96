// What a report on word chain holds besides the verdict: the rows of words and of letters, the
// card, and the progress of a search that did not finish.
#include "games/words/word_chain_match.hpp"

#include "games/analyse.hpp"
#include "games/fair_share.hpp"
#include "games/words/card.hpp"

#include <algorithm>

namespace whowins::games {

Report WordChainMatch::analyse(const Question& question, search::Engine& engine) {
  Report report = Match::analyse(question, engine);
  if (report.open() && !question.moves && engine.expired())
    report.progress = describe_progress(engine);
  if (question.strategy)
    report.strategy = strategy(report, engine);
  return report;
}

Report WordChainMatch::analyse_starts(const Question& question, search::Engine& engine) {
  return decide_starts(
      {vocabulary(), chain_.list().letter_count(),
       [this](Vertex letter) { return vertex_name(letter); },
       [this](Edge move) { return move_name(move); },
       [this](Vertex letter, const Budget& budget) { return decide_letter(letter, budget); }},
      question, engine);
}

std::vector<MoveRow> WordChainMatch::rows(std::span<const Move> moves,
                                          std::span<const Result> results) const {
  const words::WordList& list = chain_.list();
  std::vector<MoveRow> rows;
  for (words::WordId word = 0; word < list.ends().size(); ++word) {
    if (!chain_.can_say(word))
      continue;
    const auto move = std::ranges::lower_bound(moves, list.ends()[word].code(), {},
                                               [](const Move& other) { return other.edge.code(); });
    rows.push_back({results[move - moves.begin()], std::string(list.spelling(word))});
  }
  return rows;
}

Card WordChainMatch::strategy(const Report& report, search::Engine& engine) {
  const bool wins = report.verdict == Verdict::Win;
  try {
    if (Card card =
            report.open() ? Card() : card_for(chain_, (wins ? to_move() : waiting()).name, wins);
        card.exists)
      return card;
  } catch (const Interrupted&) {
    return {.text = {"The time was up before a card was made."}, .is_cut_short = true};
  }
  if (!wins)
    return without_card({}, *report.verdict);
  // Judging every word can cost far more than the verdict did, so the words share a budget.
  constexpr search::NodeBudget total_budget = 1'000'000;
  const std::vector<Move> legal = moves();
  std::vector<Result> results;
  for (const Move move : polled(legal))
    results.push_back({move_name(move.edge) == report.move ? Verdict::Win : Verdict::Unknown});
  share_nodes(legal.size(), engine, [&](std::size_t index, search::NodeBudget max_nodes) {
    if (!results[index].open())
      return true;
    const search::NodeBudget allowed = std::min(max_nodes, total_budget / legal.size() + 1000);
    const Decision after = decide_after(legal[index].edge, {engine, allowed, Grounds::None});
    results[index].verdict = opposite(after.verdict);
    return after.settled() || allowed < max_nodes;
  });
  Card card = without_card(rows(legal, results), Verdict::Win);
  card.is_cut_short = !card.undecided_words.empty() && engine.expired();
  return card;
}

// The engine has expired, so each question costs only one reduction and one table lookup. The
// questions are answered until the grace period of the `LimitScope` ends.
std::vector<std::string> WordChainMatch::describe_progress(search::Engine& engine) {
  const Budget lookup_only{engine, 1, Grounds::None};
  std::vector<std::string> sentences;
  if (chain_.token()) {
    const std::vector<Move> legal = moves();
    std::vector<Verdict> verdicts(legal.size(), Verdict::Unknown);
    std::vector<double> win_chances(legal.size(), 1);
    for (std::size_t index = 0; index < legal.size(); ++index) {
      const Decision after = decide_after(legal[index].edge, lookup_only);
      verdicts[index] = after.verdict;
      win_chances[index] = after.win_chance;
    }
    const std::vector<MoveRow> words = rows(legal, results_of_moves(verdicts, win_chances));
    sentences = {list_rows("words proven to win", words, Verdict::Win),
                 list_rows("words proven to lose", words, Verdict::Lose),
                 list_rows("words still open", words, Verdict::Unknown)};
  } else {
    std::vector<MoveRow> letters;
    letters.reserve(chain_.list().letter_count());
    for (Vertex letter = 0; letter < chain_.list().letter_count(); ++letter)
      letters.push_back({{decide_letter(letter, lookup_only).verdict}, vertex_name(letter)});
    sentences = {
        list_rows("letters proven won for whoever must start with them", letters, Verdict::Win),
        list_rows("letters proven lost for whoever must start with them", letters, Verdict::Lose),
        list_rows("letters still open", letters, Verdict::Unknown)};
  }
  std::erase(sentences, "");
  return sentences;
}

} // namespace whowins::games
