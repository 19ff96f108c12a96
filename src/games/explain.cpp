#include "games/explain.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::games {
namespace {

constexpr std::size_t longest_list = 12;

using text::capitalised;

/// The sentences use "can", "must" and "will", which agree with both "you" and "the first player".
class Explainer {
public:
  Explainer(Match& match, const Decision& decision, search::Engine& engine, Report& report)
      : match_(match), decision_(decision), engine_(engine), report_(report),
        wins_(decision.verdict == Verdict::Win),
        winner_((wins_ ? match.to_move() : match.waiting()).name),
        loser_((wins_ ? match.waiting() : match.to_move()).name),
        // A position within the proof is either in the table or cheaper than the whole proof was.
        max_nodes_(engine.statistics().nodes + 100'000) {}

  void explain() {
    say(match_.situation());
    if (decision_.verdict == Verdict::Unknown) {
      say(report_.move ? fmt::format("Nothing is proven yet. {} looks best, but that is a guess.",
                                     *report_.move)
                       : "Nothing is proven yet.");
      return;
    }
    if (wins_ && !decision_.move) {
      say(fmt::format("By the rules that loses, so the game goes to {}.", winner_));
      return;
    }
    if (!decision_.move) {
      say(fmt::format("There is nothing left to play, so {} will lose.", loser_));
      return;
    }
    say(wins_ ? fmt::format("{} can win by playing {}.", winner_, *report_.move)
              : fmt::format("Whatever {} may play, {} can win.", loser_, winner_));
    give_reason();
    show_line();
  }

private:
  void say(std::string_view sentence) { report_.explanation->push_back(capitalised(sentence)); }

  void give_reason() {
    const Vocabulary words = match_.vocabulary();
    switch (decision_.method) {
    case Method::Rules:
      break;
    case Method::Matching:
      say("Why: pair up neighbouring vertices, so that there are as many pairs as there can be.");
      say(wins_ ? fmt::format("However that is done, the token's vertex has a partner. {} can "
                              "choose one such pairing, "
                              "and always move to the partner of the token's vertex. There will "
                              "always be one.",
                              capitalised(winner_))
                : fmt::format("That can be done with the token's vertex left over. {} can then "
                              "answer each move by going to "
                              "its vertex's partner. There will always be one, or else more pairs "
                              "would have been possible.",
                              capitalised(winner_)));
      break;
    case Method::Reduction:
      say(fmt::format("Set aside each two {}s that lead there and back: whoever is winning can "
                      "answer one with the other.",
                      words.edge));
      [[fallthrough]];
    case Method::Propagation:
      say(fmt::format("Why: whoever must play from a {0} that has no {1} loses. So a {0} with a "
                      "{1} that leads to such a losing {0} "
                      "is winning, and one whose {1}s all lead to winning {2} is losing too. "
                      "Working backwards like this settles the position.",
                      words.vertex, words.play, words.vertices));
      show_answers();
      break;
    case Method::Elimination:
    case Method::Kernel:
      explain_kernel();
      break;
    case Method::Bridge:
      say(fmt::format(
          "Why: once that {} is used there is no way back, and the game on its far side "
          "is lost for the player who has to start it.",
          words.edge));
      break;
    case Method::Search:
      say(fmt::format("Why: there is no short reason, but a search found an answer to "
                      "everything that {} can try.",
                      loser_));
      show_answers();
      break;
    }
  }

  void explain_kernel() {
    const std::vector<Vertex>& kernel = decision_.kernel;
    const Vocabulary words = match_.vocabulary();
    std::vector<std::string> names;
    constexpr std::size_t most_named = 100;
    for (std::size_t index = 0; index < std::min(kernel.size(), most_named); ++index)
      names.push_back(match_.vertex_name(kernel[index]));
    if (decision_.reduced)
      say(fmt::format("Set aside each {} that cancels against another, or only leads to a loss.",
                      words.edge));
    say(fmt::format("Why: call {} {} the trap. {} must {}play from the trap, and no unused {} "
                    "lies inside it, so the only way is out.",
                    kernel.size() == 1 ? words.vertex : words.vertices,
                    text::listed(names, kernel.size()), capitalised(loser_), wins_ ? "then " : "",
                    words.edge));
    if (!match_.has_loops()) {
      say(fmt::format("Every other {0} has an even number of {1}s into the trap, so {2} can always "
                      "step straight back in. In the end {3} will have no way out.",
                      words.vertex, words.edge, winner_, loser_));
      return;
    }
    say(fmt::format("From there {0} can always reply: with an unused {1} back into the trap if "
                    "there is one, and else with the {2}, which adds that {3} to the trap. Either "
                    "way {4} will be trapped again, and so will run out first.",
                    winner_, words.edge, words.loop, words.vertex, loser_));
  }

  void show_answers() {
    if (wins_)
      match_.play(*decision_.move);
    const std::vector<Match::Move> tries = match_.moves();
    for (std::size_t index = 0; index < std::min(tries.size(), longest_list); ++index) {
      const std::string attempt = match_.move_name(tries[index].edge);
      match_.play(tries[index].edge);
      if (const Decision answer = match_.choose({engine_, max_nodes_});
          answer.verdict == Verdict::Win && answer.move)
        say(fmt::format("  After {}, the answer is {}.", attempt, match_.move_name(*answer.move)));
      match_.undo();
    }
    if (tries.size() > longest_list)
      say(fmt::format("  And so on, for {} more.", tries.size() - longest_list));
    if (wins_)
      match_.undo();
  }

  void show_line() {
    Decision step = decision_;
    while (step.move && step.verdict != Verdict::Unknown && report_.line.size() < longest_line &&
           !engine_.expired()) {
      report_.line.push_back(match_.move_name(*step.move));
      match_.play(*step.move);
      step = match_.choose({engine_, max_nodes_});
    }
    if (report_.line.empty())
      return;
    std::string turns;
    for (const std::string& turn : report_.line) {
      turns += (turns.empty() ? "" : ", ") + turn;
      match_.undo();
    }
    const bool over = !step.move && step.verdict != Verdict::Unknown;
    say(fmt::format("Best play: {}, and {}.", turns,
                    over ? fmt::format("the game goes to {}", winner_) : "so on"));
  }

  Match& match_;
  const Decision& decision_;
  search::Engine& engine_;
  Report& report_;
  bool wins_;
  std::string_view winner_;
  std::string_view loser_;
  search::NodeBudget max_nodes_;
};

struct MethodNames {
  std::string_view id;
  std::string_view subject;
};

/// In the order of `Method`.
constexpr auto method_names = std::to_array<MethodNames>({
    {"rules", "The rule on last letters"},
    {"kernel", "A trap, into which the winner can always return the token,"},
    {"elimination", "Solving equations for such a trap"},
    {"bridge", "Crossing an edge that has no way back"},
    {"matching", "Pairing up neighbouring vertices"},
    {"propagation", "Working backwards from the dead ends"},
    {"reduction", "Working backwards, once moves that answer each other are set aside,"},
    {"search", "A search of the possible games"},
});
static_assert(method_names.size() == static_cast<std::size_t>(Method::Search) + 1);

} // namespace

std::string_view method_name(Method method) {
  return method_names[static_cast<std::size_t>(method)].id;
}

std::string explain_method(Method method, std::size_t starts, Vocabulary words) {
  return fmt::format("{} decides {} {}.", method_names[static_cast<std::size_t>(method)].subject,
                     starts, starts == 1 ? words.vertex : words.vertices);
}

void explain(Match& match, const Decision& decision, search::Engine& engine, Report& report) {
  report.explanation.emplace();
  Explainer(match, decision, engine, report).explain();
}

} // namespace whowins::games
