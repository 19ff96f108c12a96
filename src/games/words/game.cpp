#include "games/game.hpp"

#include "base/text/strings.hpp"
#include "games/analyse.hpp"
#include "games/fair_share.hpp"
#include "games/match.hpp"
#include "games/rules/fingerprint.hpp"
#include "games/words/card.hpp"
#include "geography/directed/directed.hpp"
#include "geography/stored.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace whowins::games {
namespace {

Network without_one_copy(const Network& game, Edge played) {
  Network after{{game.graph.order, {}, true}, game.aliases};
  for (const EdgeId arc : polled(game.graph.size()))
    if (const Edge ends = game.graph.edges[arc];
        const std::uint32_t left = game.graph.count(arc) - (ends == played ? 1 : 0))
      after.graph.add(ends, left);
  return after;
}

/// Word chain: directed edge geography on letters. A move stands for all words with its two ends.
class Words final : public Match {
public:
  explicit Words(rules::WordChain chain) : chain_(std::move(chain)) {}

  Vocabulary vocabulary() const override { return {"letter", "letters", "word", "word", "word"}; }
  std::size_t moves_made() const override { return chain_.said().size(); }

  std::string situation() const override {
    if (chain_.forfeited())
      return fmt::format("The last word ended in {}.", vertex_name(*chain_.token()));
    if (!chain_.token())
      return "The first player opens, with any word.";
    return fmt::format("{} must say a word that {}s with {}.", to_move().name, chain_.verb(),
                       chain_.letters_after(*chain_.token()));
  }

  std::optional<Ending> ending() const override {
    if (!chain_.forfeited())
      return Match::ending();
    return Ending{
        fmt::format("{} That loses, so the game goes to {}.", situation(), to_move().name),
        {Verdict::Win}};
  }

  Picture picture(const Report& grounds) const override {
    Network unsaid = chain_.unsaid();
    std::vector<Edge>& arcs = unsaid.graph.edges;
    // A picture of a large list shows the first arcs of its first letters.
    if (const auto best =
            grounds.move ? std::ranges::find(
                               arcs, chain_.list().ends()[chain_.list().find_word(*grounds.move)])
                         : arcs.end();
        best != arcs.end()) {
      if (!unsaid.graph.counts.empty())
        std::swap(unsaid.graph.counts.front(), unsaid.graph.counts[best - arcs.begin()]);
      std::swap(arcs.front(), *best);
    }
    std::vector<Vertex> focus;
    if (const auto token = chain_.token())
      std::ranges::remove_copy(chain_.followers(*token), std::back_inserter(focus), no_vertex);
    else if (!arcs.empty())
      focus = {arcs.front().from};
    std::ranges::stable_partition(
        focus, [&](Vertex letter) { return !arcs.empty() && letter == arcs.front().from; });

    std::vector<std::uint64_t> starting(unsaid.graph.order);
    for (const EdgeId arc : polled(unsaid.graph.size()))
      starting[arcs[arc].from] += unsaid.graph.count(arc);
    const auto node = [&](Vertex letter) {
      std::uint64_t answers = 0;
      for (const Vertex follower : chain_.followers(letter))
        answers += follower == no_vertex ? 0 : starting[follower];
      return GraphPicture::Node{.label = vertex_name(letter),
                                .token = letter == chain_.token(),
                                .note = std::to_string(answers)};
    };
    const auto describe = [&](EdgeId, Edge& ends, GraphPicture::Link& link) {
      if (chain_.can_say(chain_.word_for(ends)))
        link.move = move_name(ends);
      link.name = move_name(ends);
    };
    return frame({unsaid.graph, focus, node, describe});
  }

  std::string vertex_name(Vertex letter) const override {
    return chain_.list().letter_name(letter);
  }

  std::string move_name(Edge move) const override {
    return std::string(chain_.list().spelling(chain_.word_for(move)));
  }

  std::vector<Match::Move> moves() const override {
    std::vector<Move> moves;
    for (const Edge ends : chain_.moves())
      moves.push_back({ends});
    return moves;
  }

  void play(Edge move) override {
    chain_.say(chain_.word_for(move));
    forget_solvers();
  }

  std::string enter(std::string_view typed) override {
    const words::WordId word = chain_.list().find_word(typed);
    if (const auto cause = chain_.objection(word))
      throw InputError(*cause);
    chain_.say(word);
    forget_solvers();
    return std::string(chain_.list().spelling(word));
  }

  void undo() override {
    chain_.undo();
    forget_solvers();
  }

  Decision solve(const Budget& budget) override {
    return chain_.token() ? solve_letter(*chain_.token(), budget) : decide_opening(budget);
  }

  std::optional<Reading> reading() const override { return chain_.list().reading(); }
  std::optional<std::string> describe_input() const override { return chain_.list().describe(); }
  std::string fingerprint() const override { return rules::fingerprint(chain_.remaining().graph); }

  void complete_heading(input::Settings& heading) const override {
    heading.set("rules", chain_.list().rules().code);
    if (const std::string& letters = chain_.list().options().letters; !letters.empty())
      heading.set("letters", letters);
    if (const auto layout = chain_.list().format())
      heading.set_choice("layout", *layout);
  }

  void write_proof(search::Engine& engine, proof::Script& script) override {
    chain_.require_provable();
    if (chain_.forfeited())
      return;
    if (chain_.token()) {
      solver().prove(*chain_.token(), engine, script);
      return;
    }
    const auto prove_after = [&](std::string_view step, const Network& game, Edge opening) {
      script.step(step, opening.ends());
      geography::DirectedSolver(without_one_copy(game, opening)).prove(opening.to, engine, script);
    };
    const Decision decision = decide({engine});
    if (decision.verdict == Verdict::Unknown)
      throw proof::Unfinished();
    if (decision.verdict == Verdict::Win) {
      prove_after("move", chain_.remaining(), *decision.move);
      return;
    }
    const Network unpaired = geography::WithoutRoundTrips(chain_.remaining(), &script).network;
    for (const Edge opening : unpaired.graph.edges)
      prove_after("if", unpaired, opening);
    script.step("done");
  }

  Decision solve_after(Edge move, const Budget& budget) override {
    if (move.to == chain_.list().fatal_letter())
      return {Verdict::Win, Method::Rules};
    return *solver().decide_after(move, budget);
  }

  /// A row for each word, in the list's order.
  std::vector<MoveRow> rows(std::span<const Move> moves,
                            std::span<const Result> results) const override {
    const words::WordList& list = chain_.list();
    std::vector<MoveRow> rows;
    for (words::WordId word = 0; word < list.ends().size(); ++word) {
      if (!chain_.can_say(word))
        continue;
      const auto move = std::ranges::lower_bound(
          moves, list.ends()[word].code(), {}, [](const Move& other) { return other.edge.code(); });
      rows.push_back({results[move - moves.begin()], std::string(list.spelling(word))});
    }
    return rows;
  }

  /// Also tells what is known of a position that stays open.
  Report analyse(const Question& question, search::Engine& engine) override {
    Report report = Match::analyse(question, engine);
    if (report.open() && !question.moves && engine.expired())
      report.progress = describe_progress(engine);
    if (question.strategy)
      report.strategy = strategy(report, engine);
    return report;
  }

  // A long search's numbers differ with its time and with what was asked. So the ranks come from a
  // short search of fixed size on one thread, before the long one starts.
  std::vector<double> steady_promises(search::Engine& engine) override {
    constexpr search::NodeBudget easy = 50'000;
    constexpr search::NodeBudget each = 2'000;
    constexpr std::size_t most_searched = 12;
    if (decide({engine, chain_.token() ? easy : 1}).settled())
      return {};
    const std::vector<Edge> legal = chain_.moves();
    const std::vector<std::size_t> replies = count_replies();
    std::vector<std::size_t> order(legal.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, polled_less,
                             [&](std::size_t move) { return replies[legal[move].to]; });

    std::vector<double> promises(legal.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank)
      promises[order[rank]] = 2 + static_cast<double>(rank);
    search::Engine fresh({.memory = std::size_t{64} << 20U, .threads = 1});
    forget_solvers();
    for (std::size_t rank = 0, searched = 0; rank < order.size() && searched < most_searched;
         ++rank) {
      const Decision after = decide_after(legal[order[rank]], {fresh, each, Grounds::None});
      searched += after.method == Method::Search ? 1 : 0;
      promises[order[rank]] = after.verdict == Verdict::Lose ? 0
                              : after.verdict == Verdict::Win
                                  ? 2 + static_cast<double>(order.size())
                                  : after.promise;
    }
    forget_solvers();
    return promises;
  }

  /// Each letter, as if the next word had to start with it.
  Report analyse_starts(const Question& question, search::Engine& engine) override {
    return decide_starts(
        {vocabulary(), chain_.list().letter_count(),
         [this](Vertex letter) { return vertex_name(letter); },
         [this](Edge move) { return move_name(move); },
         [this](Vertex letter, const Budget& budget) { return decide_letter(letter, budget); }},
        question, engine);
  }

private:
  void forget_solvers() override { solver_.reset(); }

  /// By letter: the kinds of word that may follow it.
  std::vector<std::size_t> count_replies() const {
    std::vector<std::size_t> starting(chain_.list().letter_count());
    for (const Network unsaid = chain_.unsaid(); const Edge word : polled(unsaid.graph.edges))
      ++starting[word.from];
    std::vector<std::size_t> replies = starting;
    for (const Vertex letter : polled(chain_.list().letter_count()))
      if (const Vertex alias = chain_.list().aliases()[letter]; alias != no_vertex)
        replies[letter] += starting[alias];
    return replies;
  }

  Card strategy(const Report& report, search::Engine& engine) {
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
    // Judging every word can cost far more than the verdict did.
    const search::NodeBudget most = 1'000'000;
    const std::vector<Move> legal = moves();
    std::vector<Result> results;
    for (const Move move : polled(legal))
      results.push_back({move_name(move.edge) == report.move ? Verdict::Win : Verdict::Unknown});
    share_nodes(legal.size(), engine, [&](std::size_t index, search::NodeBudget max_nodes) {
      if (!results[index].open())
        return true;
      const search::NodeBudget allowed = std::min(max_nodes, most / legal.size() + 1000);
      const Decision after = decide_after(legal[index].edge, {engine, allowed, Grounds::None});
      results[index].verdict = opposite(after.verdict);
      return after.settled() || allowed < max_nodes;
    });
    Card card = without_card(rows(legal, results), Verdict::Win);
    card.is_cut_short = !card.undecided_words.empty() && engine.expired();
    return card;
  }

  geography::DirectedSolver& solver() {
    return solver_ ? *solver_ : solver_.emplace(chain_.remaining());
  }

  Decision decide_letter(Vertex letter, const Budget& budget) {
    return within_limits([&] { return solve_letter(letter, budget); });
  }

  Decision solve_letter(Vertex letter, const Budget& budget) {
    if (letter == chain_.list().fatal_letter())
      return {Verdict::Win, Method::Rules};
    Decision decision = solver().decide(letter, budget);
    if (decision.move && decision.move->to >= chain_.list().letter_count()) { // Into a detour.
      const Decision beyond = solver().decide(chain_.list().detours()[letter], budget);
      if (decision.verdict == Verdict::Win && beyond.verdict != Verdict::Win)
        return {}; // A limit came first, and a win without its word is of no use.
      decision.move = beyond.move;
    }
    return decision;
  }

  Decision decide_opening(const Budget& budget) {
    std::vector<Edge> openings = chain_.moves();
    for (const Edge word : openings)
      if (word.to != chain_.list().fatal_letter() &&
          solver().token_value(word.to).verdict == Verdict::Lose)
        return {Verdict::Win, Method::Propagation, word};

    // Openings that leave the fewest replies come first: they win most often.
    const std::vector<std::size_t> replies = count_replies();
    std::ranges::stable_sort(openings, polled_less, [&](Edge word) { return replies[word.to]; });

    Decision decision{Verdict::Unknown, Method::Propagation};
    std::vector<bool> refuted(openings.size());
    std::vector<double> promises(openings.size(), 1); // For the player who must answer.
    share_nodes(
        openings.size(), budget.engine, [&](std::size_t index, search::NodeBudget max_nodes) {
          if (decision.verdict == Verdict::Win)
            return true;
          const Decision after =
              decide_after(openings[index], {budget.engine, std::min(max_nodes, budget.max_nodes)});
          refuted[index] = after.verdict == Verdict::Win;
          promises[index] = refuted[index] ? 2 : after.promise;
          decision.method = std::max(decision.method, after.method);
          if (!after.obstacle.empty())
            decision.obstacle = after.obstacle;
          if (after.verdict == Verdict::Lose)
            decision = {Verdict::Win, after.method, openings[index]};
          return after.settled() || max_nodes >= budget.max_nodes;
        });
    if (decision.verdict == Verdict::Win)
      return decision;
    if (std::ranges::find(std::as_const(refuted), false) != refuted.end())
      decision.move = openings[std::ranges::min_element(promises) - promises.begin()];
    else
      decision.verdict = Verdict::Lose;
    return decision;
  }

  // The engine has expired, so each question costs one reduction and one look at the table,
  // for as long as the scope's grace lasts.
  std::vector<std::string> describe_progress(search::Engine& engine) {
    const Budget glance{engine, 1, Grounds::None};
    std::vector<std::string> sentences;
    if (chain_.token()) {
      const std::vector<Move> legal = moves();
      std::vector<Verdict> verdicts(legal.size(), Verdict::Unknown);
      std::vector<double> promises(legal.size(), 1);
      for (std::size_t index = 0; index < legal.size(); ++index) {
        const Decision after = decide_after(legal[index].edge, glance);
        verdicts[index] = after.verdict;
        promises[index] = after.promise;
      }
      const std::vector<MoveRow> words = rows(legal, results_of_moves(verdicts, promises));
      sentences = {list_rows("words proven to win", words, Verdict::Win),
                   list_rows("words proven to lose", words, Verdict::Lose),
                   list_rows("words still open", words, Verdict::Unknown)};
    } else {
      std::vector<MoveRow> letters;
      letters.reserve(chain_.list().letter_count());
      for (Vertex letter = 0; letter < chain_.list().letter_count(); ++letter)
        letters.push_back({{decide_letter(letter, glance).verdict}, vertex_name(letter)});
      sentences = {
          list_rows("letters proven won for whoever must start with them", letters, Verdict::Win),
          list_rows("letters proven lost for whoever must start with them", letters, Verdict::Lose),
          list_rows("letters still open", letters, Verdict::Unknown)};
    }
    std::erase(sentences, "");
    return sentences;
  }

  rules::WordChain chain_;
  std::optional<geography::DirectedSolver> solver_;
};

constexpr auto words_examples = std::to_array<Example>({
    {"Countries", "countries.txt"},
    {"Chemical elements", "elements.txt"},
    {"Shiritori", "shiritori.txt"},
});

constexpr auto words_sizes = std::to_array<Option>({
    {"size", input::Count, "N", "words", "40", "", 1, most_generated},
    {"letters", input::Count, "N", "letters that they start and end with", "8", "", 1, 26},
});

std::unique_ptr<Playable> open_words(text::Lines& lines, const Settings& settings) {
  return std::make_unique<Words>(rules::WordChain::of(lines, settings));
}

/// Distinct made-up words, whose ends are among the first letters of a to z.
std::string generate_words(const Settings& sizes, Random& random) {
  const std::uint64_t count = *sizes.count("size");
  const std::uint64_t letters = *sizes.count("letters");
  std::string text;
  for (std::uint64_t word = 1; word <= count; ++word) {
    text += static_cast<char>('a' + random.below(letters));
    for (std::uint64_t rest = word; rest > 0; rest /= 26)
      text += static_cast<char>('a' + rest % 26);
    text += static_cast<char>('a' + random.below(letters));
    text += '\n';
  }
  return text;
}

} // namespace

constinit const Game words_game{
    .rules = checker::words_rules,
    .title = "Word chain",
    .summary = "on a list of words",
    .how_to_play = "Each word starts with the letter on which the last one ended. No word is said "
                   "twice, and whoever is stuck loses.",
    .input = "One word a line, a table with a column of words, or a Hunspell .dic",
    .command = "whowins words examples/countries.txt --played Peru --explain",
    .examples = words_examples,
    .open = open_words,
    .read_option_files = words::read_word_files,
    .sizes = words_sizes,
    .generate = generate_words,
    .starts = Game::Starts::OnRequest,
    .has_cards = true,
    .layout = "fan",
    .read_part = geography::read_part,
};

} // namespace whowins::games
