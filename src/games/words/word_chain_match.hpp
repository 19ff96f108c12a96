// Word chain as directed edge geography, with a vertex for each letter and an arc for each word.
// "Directed geography and word chain" in docs/internals/theory.md explains the reduction.
#pragma once

#include "games/match.hpp"
#include "games/words/rules/word_chain.hpp"
#include "geography/directed/directed.hpp"

namespace whowins::games {

/// A game of word chain in progress. A move is a pair of ends, and stands for all unsaid words that
/// have those ends.
class WordChainMatch final : public Match {
public:
  explicit WordChainMatch(rules::WordChain chain) : chain_(std::move(chain)) {}

  Vocabulary vocabulary() const override { return {"letter", "letters", "word", "word", "word"}; }
  std::size_t moves_made() const override { return chain_.said().size(); }
  std::string situation() const override;
  std::optional<Ending> ending() const override;
  std::string vertex_name(Vertex letter) const override;
  std::string move_name(Edge move) const override;

  std::vector<Move> moves() const override;
  void play(Edge move) override;
  std::string enter(std::string_view typed) override;
  void undo() override;

  std::optional<Reading> reading() const override { return chain_.list().reading(); }
  std::optional<std::string> describe_input() const override { return chain_.list().describe(); }
  std::string fingerprint() const override;
  void complete_heading(input::Settings& heading) const override;

  Picture picture(const Report& grounds) const override;

  /// Adds the card, if it is asked for, and what is known of a position that a limit leaves open.
  Report analyse(const Question& question, search::Engine& engine) override;
  /// Decides each letter, as if the next word had to start with it.
  Report analyse_starts(const Question& question, search::Engine& engine) override;
  /// Returns a row for each legal word, in the order of the list.
  std::vector<MoveRow> rows(std::span<const Move> moves,
                            std::span<const Result> results) const override;
  std::vector<double> move_priors(search::Engine& engine) override;

private:
  // In solve.cpp.
  Decision solve(const Budget& budget) override;
  Decision solve_after(Edge move, const Budget& budget) override;
  void write_proof(search::Engine& engine, proof::Script& script) override;
  geography::DirectedSolver& solver();
  /// Like `solve_letter`, but answers `Unknown` at a limit instead of throwing.
  Decision decide_letter(Vertex letter, const Budget& budget);
  Decision solve_letter(Vertex letter, const Budget& budget);
  /// Decides the position before a free opening, in which any word may be said.
  Decision decide_opening(const Budget& budget);
  /// For each letter, the number of distinct arcs that leave it or its alias.
  std::vector<std::size_t> count_replies() const;

  // In report.cpp.
  /// Returns the winner's card, or if none is found, the words that win now.
  Card strategy(const Report& report, search::Engine& engine);
  std::vector<std::string> describe_progress(search::Engine& engine);

  void forget_solvers() override { solver_.reset(); }

  rules::WordChain chain_;
  std::optional<geography::DirectedSolver> solver_; ///< Built on demand for the current position.
};

} // namespace whowins::games
