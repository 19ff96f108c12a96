#include "games/explain.hpp"

#include "text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::games {
namespace {

using geography::Method;

constexpr std::size_t longest_list = 12;
constexpr std::size_t longest_line = 60;

std::string capitalised(std::string_view words) {
  std::string sentence(words);
  if (!sentence.empty() && sentence.front() >= 'a' && sentence.front() <= 'z')
    sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
  return sentence;
}

/// Sentences use "can", "must" and "will", which suit "you" and "the first player" alike.
class Teacher {
public:
  Teacher(Match& match, const Match::Ruling& ruling, search::Session& session, Report& report)
      : match_(match), ruling_(ruling), session_(session), report_(report),
        wins_(ruling.decision.verdict == Verdict::Win),
        winner_((wins_ ? match.to_move() : match.waiting()).name),
        loser_((wins_ ? match.waiting() : match.to_move()).name),
        // Positions within a proof are in the table, or cheaper than the proof was.
        effort_(session.statistics().nodes + 100'000) {}

  void teach() {
    say(match_.situation());
    if (ruling_.decision.verdict == Verdict::Unknown) {
      say(report_.move ? fmt::format("Nothing is proven yet. {} looks best, but that is a guess.",
                                     *report_.move)
                       : "Nothing is proven yet.");
      return;
    }
    if (!wins_ && match_.moves().empty()) {
      say(fmt::format("There is nothing left to play, so {} will lose.", loser_));
      return;
    }
    say(wins_ ? fmt::format("{} can win by playing {}.", winner_, *report_.move)
              : fmt::format("Whatever {} may play, {} can win.", loser_, winner_));
    give_reason();
    show_line();
  }

private:
  void say(std::string_view sentence) { report_.explanation.push_back(capitalised(sentence)); }

  void give_reason() {
    switch (ruling_.decision.method) {
    case Method::Kernel:
      explain_kernel();
      break;
    case Method::Bridge:
      say(fmt::format("Why: that {} is a bridge, with no way back, and the game on its far side "
                      "is lost for the player who has to start it.",
                      match_.vocabulary().edge));
      break;
    case Method::Search:
      say(fmt::format("Why: no single theorem settles this, but a search found an answer to "
                      "everything that {} can try.",
                      loser_));
      show_answers();
      break;
    }
  }

  void explain_kernel() {
    const std::vector<Vertex>& kernel = ruling_.decision.kernel;
    const Vocabulary words = match_.vocabulary();
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min(kernel.size(), longest_list); ++index)
      names.push_back(match_.vertex_name(kernel[index]));
    if (ruling_.decision.reduced)
      say(fmt::format("Set aside each {} that cancels against another, or only leads to a loss.",
                      words.edge));
    say(fmt::format("Why: call {} {} the trap. {} must {}play from the trap, and no unused {} or "
                    "{} lies inside it, so the only way is out.",
                    kernel.size() == 1 ? words.vertex : words.vertices,
                    text::listed(names, kernel.size()), capitalised(loser_), wins_ ? "then " : "",
                    words.edge, words.loop));
    say(fmt::format("From there {0} can always reply: with an unused {1} back into the trap if "
                    "there is one, and else with the {2}, which adds that {3} to the trap. Either "
                    "way {4} will be trapped again, and so will run out first.",
                    winner_, words.edge, words.loop, words.vertex, loser_));
  }

  void show_answers() {
    if (wins_)
      match_.play(*ruling_.move);
    const std::vector<Match::Move> tries = match_.moves();
    for (std::size_t index = 0; index < std::min(tries.size(), longest_list); ++index) {
      const std::string attempt = match_.move_name(tries[index].edge);
      match_.play(tries[index].edge);
      if (const Match::Ruling answer = match_.decide(session_, effort_);
          answer.decision.verdict == Verdict::Win)
        say(fmt::format("  After {}, the answer is {}.", attempt, match_.move_name(*answer.move)));
      match_.undo();
    }
    if (tries.size() > longest_list)
      say(fmt::format("  And so on, for {} more.", tries.size() - longest_list));
    if (wins_)
      match_.undo();
  }

  void show_line() {
    Match::Ruling step = ruling_;
    while (step.move && step.decision.verdict != Verdict::Unknown &&
           report_.line.size() < longest_line && !session_.expired()) {
      report_.line.push_back(match_.move_name(*step.move));
      match_.play(*step.move);
      step = match_.decide(session_, effort_);
    }
    if (report_.line.empty())
      return;
    std::string turns;
    for (const std::string& turn : report_.line) {
      turns += (turns.empty() ? "" : ", ") + turn;
      match_.undo();
    }
    const bool over = !step.move && step.decision.verdict == Verdict::Lose;
    say(fmt::format("Best play: {}, and {}.", turns,
                    over ? fmt::format("{} cannot go on", loser_) : "so on"));
  }

  Match& match_;
  const Match::Ruling& ruling_;
  search::Session& session_;
  Report& report_;
  bool wins_;
  std::string_view winner_;
  std::string_view loser_;
  search::Effort effort_;
};

} // namespace

std::string_view method_name(Method method) {
  switch (method) {
  case Method::Kernel:
    return "kernel";
  case Method::Bridge:
    return "bridge";
  case Method::Search:
    break;
  }
  return "search";
}

void explain(Match& match, const Match::Ruling& ruling, search::Session& session, Report& report) {
  Teacher(match, ruling, session, report).teach();
}

} // namespace whowins::games
