// The token game: players move a token along arcs, and nothing is used up, so play may repeat for
// ever. Retrograde analysis solves every vertex in linear time when the game is opened.
#include "games/game.hpp"

#include "base/text/strings.hpp"
#include "games/explain.hpp"
#include "games/random_graph.hpp"
#include "games/rules/fingerprint.hpp"
#include "games/rules/graph_game.hpp"
#include "geography/directed/retrograde.hpp"
#include "geography/live_graph.hpp"

#include <fmt/core.h>

#include <set>

namespace whowins::games {
namespace {

using geography::TokenValue;

Result result_of(TokenValue value) {
  if (value.verdict == Verdict::Draw)
    return {Verdict::Draw};
  return {value.verdict, value.length};
}

std::string reason_for(TokenValue value, const std::optional<std::string>& move) {
  if (!move)
    return value.verdict == Verdict::Win ? "There is no move, so in misère play that player wins."
                                         : "There is no move, so that player loses.";
  if (value.verdict == Verdict::Draw)
    return fmt::format("Working back from the dead ends never reaches this vertex, so neither "
                       "player can force a win. Moving to {} keeps the draw.",
                       *move);
  return fmt::format(fmt::runtime(value.verdict == Verdict::Win
                                      ? "Working back from the dead ends shows that {} is lost for "
                                        "whoever must move there. Going there wins in {} in all."
                                      : "Working back from the dead ends shows that every move "
                                        "leads to a won vertex. Going to {} lasts longest: {}."),
                     *move, text::counted(value.length, "move"));
}

/// So that play always ends, the third visit to a drawn position ends it as a draw.
class TokenGame final : public Playable {
public:
  TokenGame(graph::NamedGraph graph, Vertex start, bool misere, bool wants_grundy)
      : graph_(std::move(graph)), adjacency_(graph_.graph),
        token_values_(geography::retrograde(graph_.graph, misere)), path_{start}, misere_(misere) {
    if (wants_grundy)
      grundy_values_ = geography::grundy_values(graph_.graph);
  }

  std::string situation() const override {
    return fmt::format("The token is on {}, and {} is to move.", graph_.names[token()],
                       to_move().name);
  }

  std::size_t moves_made() const override { return path_.size() - 1; }

  std::optional<Ending> ending() const override {
    const Vertex here = token();
    if (adjacency_[here].empty())
      return Ending{fmt::format("No move leaves {}, so the game goes to {}.", graph_.names[here],
                                (misere_ ? to_move() : waiting()).name),
                    {token_values_[here].verdict}};
    std::size_t visits = 0;
    for (std::size_t step = (path_.size() - 1) % 2; step < path_.size(); step += 2)
      visits += path_[step] == here ? 1 : 0;
    if (visits < 3 || token_values_[here].verdict != Verdict::Draw)
      return std::nullopt;
    return Ending{"Neither player can force a win, and this position has come up three times, so "
                  "the game is a draw.",
                  {Verdict::Draw}};
  }

  Picture picture(const Report& grounds) const override {
    const Vertex here = token();
    const bool solved = grounds.verdict.has_value();
    const auto node = [&](Vertex vertex) {
      return GraphPicture::Node{graph_.names[vertex], vertex == here, false,
                                solved && token_values_[vertex].verdict == Verdict::Lose};
    };
    const auto describe = [&](EdgeId, Edge& ends, GraphPicture::Link& link) {
      if (!graph_.graph.directed && ends.to == here)
        ends = ends.reversed();
      if (ends.from == here)
        link.move = graph_.names[ends.to];
    };
    GraphPicture picture = draw_scene({graph_.graph, {here}, node, describe});
    if (std::ranges::any_of(picture.nodes, &GraphPicture::Node::marked))
      picture.explain_marks("the vertices that are lost for whoever must move from them");
    return picture;
  }

  std::vector<std::string> legal_moves() const override {
    std::vector<std::string> names;
    for (const Vertex target : targets())
      names.push_back(graph_.names[target]);
    return names;
  }

  std::string enter(std::string_view typed) override {
    const std::vector<Vertex> legal = targets();
    const Vertex target = rules::typed_vertex(graph_.names, typed, legal);
    if (!std::ranges::binary_search(legal, target))
      throw InputError(fmt::format("no arc leads from {} to {}", text::quote(graph_.names[token()]),
                                   text::quote(typed)));
    path_.push_back(target);
    return graph_.names[target];
  }

  void undo() override { path_.pop_back(); }

  Report analyse(const Question& question, search::Engine& /*engine*/) override {
    Report report{answer_of(token())};
    if (question.moves) {
      report.moves.emplace();
      for (const Vertex target : targets())
        report.moves->push_back(
            {result_of({opposite(token_values_[target].verdict), token_values_[target].length + 1}),
             graph_.names[target]});
    }
    if (question.explain)
      explain(report);
    return report;
  }

  Report analyse_starts(const Question& question, search::Engine& /*engine*/) override {
    Report report;
    report.starts.emplace().reserve(token_values_.size());
    for (const Vertex vertex : polled(graph_.graph.order))
      report.starts->push_back({answer_of(vertex), graph_.names[vertex]});
    if (question.explain)
      report.explanation = {"Propagation back from the dead ends decides the wins and the losses. "
                            "What it never reaches is drawn."};
    return report;
  }

  std::optional<Reading> reading() const override { return rules::reading_of(graph_); }
  std::optional<std::string> describe_input() const override { return rules::describe(graph_); }
  std::string fingerprint() const override { return rules::fingerprint(graph_.graph); }

  void complete_heading(input::Settings& heading) const override {
    heading.set_choice("format", graph_.format.value_or(graph::Format::Dot));
    heading.set("start", graph_.names[token()]);
  }

  std::optional<std::string> restated_input() const override {
    return rules::dot_text_if_in_memory(graph_);
  }

  void prove(search::Engine& /*engine*/, proof::Script& script) override {
    const geography::Subgraph reach = geography::LiveGraph(graph_.graph).subgraph_from(token());
    for (const Vertex vertex : polled(reach.names))
      if (token_values_[vertex].verdict != Verdict::Draw)
        script.step("length", std::array{vertex, token_values_[vertex].length});
  }

private:
  Vertex token() const {
    rules::require_vertex(graph_.graph);
    return path_.back();
  }

  Answer answer_of(Vertex vertex) const {
    const TokenValue value = token_values_[vertex];
    Answer answer{result_of(value), method_name(Method::Propagation)};
    if (value.next != no_vertex)
      answer.move = graph_.names[value.next];
    if (!grundy_values_.empty() && grundy_values_[vertex] != geography::no_grundy)
      answer.grundy = grundy_values_[vertex];
    else if (!grundy_values_.empty())
      answer.grundy_missing = "play from here can repeat";
    return answer;
  }

  std::vector<Vertex> targets() const {
    std::set<Vertex> targets;
    for (const Adjacency::Link link : adjacency_[token()])
      targets.insert(link.to);
    return {targets.begin(), targets.end()};
  }

  void explain(Report& report) const {
    Vertex at = token();
    report.explanation = {situation(), reason_for(token_values_[at], report.move)};
    std::set<Vertex> seen;
    std::string line;
    while (token_values_[at].next != no_vertex && seen.size() < longest_line &&
           seen.insert(at).second) {
      at = token_values_[at].next;
      report.line.push_back(graph_.names[at]);
      line += graph_.names[at] + ", ";
    }
    if (!line.empty())
      report.explanation->push_back(
          fmt::format("Best play: {}and {}.", line,
                      token_values_[at].next == no_vertex ? "no move is left" : "so on"));
  }

  graph::NamedGraph graph_;
  Adjacency adjacency_;
  std::vector<geography::TokenValue> token_values_;
  std::vector<Vertex> path_;
  bool misere_;
  std::vector<std::uint32_t> grundy_values_; ///< Empty unless they are wanted.
};

constexpr auto token_examples = std::to_array<Example>({
    {"A castle", "castle.txt", "gate"},
    {"A house", "token.txt", "porch"},
});

std::unique_ptr<Playable> open_token(graph::NamedGraph graph, const Settings& settings) {
  const Vertex start = rules::start_vertex(graph.names, settings);
  if (settings.has("misere") && settings.has("grundy"))
    throw InputError::about("grundy", "a Grundy value is for normal play, and not for misere play");
  return std::make_unique<TokenGame>(std::move(graph), start, settings.has("misere"),
                                     settings.has("grundy"));
}

} // namespace

constinit const Game token_game{
    .rules = checker::token_rules,
    .title = "Token",
    .summary = "moving a token when nothing is used up: Win, Lose or Draw",
    .how_to_play = "Take turns moving the token along an arc. Nothing is used up: whoever is stuck "
                   "loses. Endless play is a draw, and is ended when a drawn position comes up for "
                   "the third time.",
    .input = rules::graph_formats,
    .command = "whowins token examples/token.txt",
    .examples = token_examples,
    .open_graph = open_token,
    .sizes = graph_sizes,
    .generate = [](const Settings& sizes,
                   Random& random) { return random_graph_text(sizes, true, random); },
    .starts = Game::Starts::WithoutStart,
    .layout = "layers",
};

} // namespace whowins::games
