#include "cli/census.hpp"
#include "cli/commands.hpp"

#include "cli/run.hpp"

#include "games/analyse.hpp"
#include "games/geography.hpp"
#include "games/token.hpp"
#include "games/words.hpp"
#include "rules/fingerprint.hpp"

namespace whowins::cli {
namespace {

/// Answers for the file's graph, or for each graph of a stream.
Exit answer_graphs(const Invocation& invocation, Run& run, const graph::ReadOptions& options,
                   const GraphJob& job) {
  if (invocation.proof && !invocation.start)
    throw text::InputError("--proof", {}, "a proof is of one position: give --start");
  text::Lines lines = run.open(invocation.file);
  graph::Reader reader(lines, options);
  if (reader.is_stream() && !invocation.proof)
    return run_census(invocation, lines, reader, job);
  return run.answer([&] {
    graph::NamedGraph graph = reader.read();
    games::Report report = job(std::move(graph), run.session());
    report.graph = reader.only_line();
    return report;
  });
}

} // namespace

Exit run_geography(const Invocation& invocation) {
  Run run(invocation, "geography");
  const GraphJob job = [&](graph::NamedGraph graph, search::Session& session) {
    if (!invocation.start)
      return games::analyse_every_start(graph, invocation.uses, invocation.request, session);
    const Vertex start = rules::find_vertex(graph.names, *invocation.start, "--start");
    rules::Trail trail(std::move(graph), invocation.uses, start);
    trail.replay(invocation.played);
    games::Geography match(std::move(trail));
    games::Report report = games::analyse(match, invocation.request, session);
    run.certify(report, match);
    return report;
  };
  return answer_graphs(invocation, run, invocation.graph_options, job);
}

Exit run_token(const Invocation& invocation) {
  Run run(invocation, "token");
  graph::ReadOptions options = invocation.graph_options;
  options.direction = graph::ReadOptions::Direction::Arcs;
  const GraphJob job = [&](const graph::NamedGraph& graph, search::Session& /*session*/) {
    std::optional<Vertex> start;
    if (invocation.start)
      start = rules::find_vertex(graph.names, *invocation.start, "--start");
    games::Report report = games::analyse_token(graph, start, invocation.request);
    run.certify(
        report, [&] { return rules::fingerprint(graph.graph); },
        [&](proof::Script& script) { games::prove_token(graph.graph, *start, script); });
    return report;
  };
  return answer_graphs(invocation, run, options, job);
}

Exit run_words(const Invocation& invocation) {
  Run run(invocation, "words");
  return run.answer([&] {
    text::Lines lines = run.open(invocation.file);
    rules::WordChain chain(rules::read_words(lines, invocation.word_options), invocation.start);
    chain.replay(invocation.played);
    games::Words words(std::move(chain));
    if (invocation.all)
      return words.analyse_letters(invocation.request, run.session());
    games::Report report = words.analyse_position(invocation.request, run.session());
    run.certify(report, words);
    return report;
  });
}

} // namespace whowins::cli
