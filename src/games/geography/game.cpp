#include "games/game.hpp"

#include "games/analyse.hpp"
#include "games/explain.hpp"
#include "games/geography/rules/trail.hpp"
#include "games/match.hpp"
#include "games/random_graph.hpp"
#include "games/rules/fingerprint.hpp"
#include "geography/solver.hpp"
#include "geography/stored.hpp"
#include "geography/undirected/matching.hpp"

#include <fmt/core.h>

namespace whowins::games {
namespace {

/// Geography on a named graph: directed or undirected, and using up either edges or vertices.
class Geography final : public Match {
public:
  explicit Geography(rules::Trail trail) : trail_(std::move(trail)) {}

  Vocabulary vocabulary() const override { return {"vertex", "vertices", "edge", "loop"}; }
  bool has_loops() const override {
    return std::ranges::any_of(trail_.remaining().edges, &Edge::is_loop);
  }
  std::size_t moves_made() const override { return trail_.length(); }

  std::string situation() const override {
    return fmt::format("This is {} {} geography. The token is on {}, and {} is to move.",
                       trail_.graph().directed ? "directed" : "undirected",
                       trail_.uses() == Uses::Edges ? "edge" : "vertex",
                       vertex_name(trail_.token()), to_move().name);
  }

  Picture picture(const Report& grounds) const override {
    const Vertex token = trail_.token();
    const bool by_matching = grounds.method == method_name(Method::Matching);
    const bool won = grounds.verdict == Verdict::Win;
    std::vector<Vertex> mate(trail_.graph().order, no_vertex);
    if (by_matching)
      mate = geography::maximum_matching(won ? trail_.remaining()
                                             : without_vertex(trail_.remaining(), token))
                 .mate;

    const auto node = [&](Vertex vertex) {
      return GraphPicture::Node{vertex_name(vertex), vertex == token,
                                trail_.uses() == Uses::Vertices && trail_.used(vertex)};
    };
    const auto describe = [&](EdgeId edge, Edge& ends, GraphPicture::Link& link) {
      if (!trail_.graph().directed && ends.to == token)
        ends = ends.reversed();
      link.used = !trail_.is_open(edge);
      if (!link.used && trail_.uses() == Uses::Edges)
        link.count = trail_.copies_left(edge);
      link.marked = mate[ends.from] == ends.to;
      if (!link.used && ends.from == token)
        link.move = move_name(ends);
    };
    GraphPicture picture = draw_with_kernel({trail_.graph(), {token}, node, describe}, grounds);
    if (by_matching)
      picture.explain_marks(won ? "a maximum matching; every one covers the token"
                                : "a maximum matching that misses the token");
    return picture;
  }

  std::string vertex_name(Vertex vertex) const override { return trail_.names()[vertex]; }
  std::string move_name(Edge move) const override { return vertex_name(move.to); }

  std::vector<Match::Move> moves() const override {
    std::vector<Move> moves;
    for (const Vertex target : trail_.targets())
      moves.push_back({{trail_.token(), target}});
    return moves;
  }

  void play(Edge move) override {
    trail_.play(move.to);
    forget_solvers();
  }

  std::string enter(std::string_view typed) override {
    const Vertex target = rules::typed_vertex(trail_.names(), typed, trail_.targets());
    if (const auto cause = trail_.objection(target))
      throw InputError(*cause);
    play({trail_.token(), target});
    return vertex_name(target);
  }

  void undo() override {
    trail_.undo();
    forget_solvers();
  }

  Decision solve(const Budget& budget) override { return solver().decide(trail_.token(), budget); }

  // Once moves have been played, the starts are decided on the remaining graph.
  Report analyse_starts(const Question& question, search::Engine& engine) override {
    std::unique_ptr<geography::VariantSolver> solver;
    const auto decide_start = [&](Vertex start, const Budget& budget) {
      if (!solver)
        solver = trail_.length() == 0 ? geography::make_solver(trail_.graph(), trail_.uses())
                 : trail_.uses() == Uses::Edges
                     ? geography::make_solver(trail_.remaining(), Uses::Edges)
                     : geography::make_solver(without_vertex(trail_.remaining(), trail_.token()),
                                              Uses::Vertices);
      return solver->decide(start, budget);
    };
    return decide_starts({vocabulary(), trail_.graph().order,
                          [this](Vertex start) { return vertex_name(start); },
                          [this](Edge move) { return move_name(move); },
                          [&](Vertex start, const Budget& budget) {
                            return within_limits([&] { return decide_start(start, budget); });
                          }},
                         question, engine);
  }

  std::optional<Reading> reading() const override {
    return rules::reading_of(trail_.named_graph());
  }
  std::optional<std::string> describe_input() const override {
    return rules::describe(trail_.named_graph());
  }
  std::string fingerprint() const override { return rules::fingerprint(trail_.remaining()); }

  void complete_heading(input::Settings& heading) const override {
    heading.set_choice("format", trail_.named_graph().format.value_or(graph::Format::Dot));
    if (!heading.has("start"))
      heading.set("start", vertex_name(0));
  }

  std::optional<std::string> restated_input() const override {
    return rules::dot_text_if_in_memory(trail_.named_graph());
  }

  void write_proof(search::Engine& engine, proof::Script& script) override {
    solver().prove(trail_.token(), engine, script);
  }

  Decision solve_after(Edge move, const Budget& budget) override {
    if (trail_.uses() == Uses::Edges) {
      auto decision = solver().decide_after(move, budget);
      return decision ? *std::move(decision) : Match::solve_after(move, budget);
    }
    if (!solver_without_token_)
      solver_without_token_ =
          geography::make_solver(without_vertex(trail_.remaining(), move.from), Uses::Vertices);
    return solver_without_token_->decide(move.to, budget);
  }

private:
  void forget_solvers() override {
    solver_.reset();
    solver_without_token_.reset();
  }

  geography::VariantSolver& solver() {
    if (!solver_)
      solver_ = geography::make_solver(trail_.remaining(), trail_.uses());
    return *solver_;
  }

  rules::Trail trail_;
  std::unique_ptr<geography::VariantSolver> solver_;
  /// In vertex geography every move leaves the same graph behind, so one solver serves all moves.
  std::unique_ptr<geography::VariantSolver> solver_without_token_;
};

constexpr auto geography_examples = std::to_array<Example>({
    {"The Petersen graph", "petersen.dot", "a"},
    {"The Petersen graph, each vertex once", "petersen.dot", "a", "vertex"},
    {"A bow tie", "bowtie.txt", "c"},
});

std::unique_ptr<Playable> open_geography(graph::NamedGraph graph, const Settings& settings) {
  return std::make_unique<Geography>(rules::Trail::of(std::move(graph), settings));
}

} // namespace

constinit const Game geography_game{
    .rules = checker::geography_rules,
    .title = "Geography",
    .summary = "on any graph, or on a stream of them",
    .how_to_play = "Take turns moving the token along an edge. Each edge, or each vertex, is used "
                   "once, and whoever is stuck loses.",
    .input = rules::graph_formats,
    .command = "whowins geography examples/petersen.dot --start a --explain",
    .examples = geography_examples,
    .open_graph = open_geography,
    .sizes = graph_sizes,
    .generate =
        [](const Settings& sizes, Random& random) {
          return random_graph_text(sizes, sizes.has("directed"), random);
        },
    .starts = Game::Starts::WithoutStart,
    .read_part = geography::read_part,
};

} // namespace whowins::games
