#include "cli/census.hpp"
#include "cli/commands.hpp"

#include "cli/run.hpp"

#include "games/analyse.hpp"
#include "games/geography.hpp"
#include "games/token.hpp"
#include "games/words.hpp"

namespace whowins::cli {
namespace {

/// Answers for the file's graph, or for each graph of a stream.
Exit answer_graphs(const Invocation& invocation, std::string_view game,
                   const graph::ReadOptions& options, const GraphJob& job) {
  Run run(invocation, game);
  text::Lines lines = run.open(invocation.file);
  graph::Reader reader(lines, options);
  if (reader.is_stream())
    return run_census(invocation, lines, reader, job);
  return run.answer([&] {
    graph::NamedGraph graph = reader.read();
    return job(std::move(graph), run.session());
  });
}

} // namespace

Exit run_geography(const Invocation& invocation) {
  const GraphJob job = [&](graph::NamedGraph graph, search::Session& session) {
    if (!invocation.start)
      return games::analyse_every_start(graph, invocation.uses, invocation.request, session);
    const Vertex start = rules::find_vertex(graph.names, *invocation.start, "--start");
    rules::Trail trail(std::move(graph), invocation.uses, start);
    trail.replay(invocation.played);
    games::Geography match(std::move(trail));
    return games::analyse(match, invocation.request, session);
  };
  return answer_graphs(invocation, "geography", invocation.graph_options, job);
}

Exit run_token(const Invocation& invocation) {
  graph::ReadOptions options = invocation.graph_options;
  options.direction = graph::ReadOptions::Direction::Arcs;
  const GraphJob job = [&](const graph::NamedGraph& graph, search::Session& /*session*/) {
    std::optional<Vertex> start;
    if (invocation.start)
      start = rules::find_vertex(graph.names, *invocation.start, "--start");
    return games::analyse_token(graph, start, invocation.request);
  };
  return answer_graphs(invocation, "token", options, job);
}

Exit run_words(const Invocation& invocation) {
  Run run(invocation, "words");
  return run.answer([&] {
    text::Lines lines = run.open(invocation.file);
    rules::WordChain chain(rules::read_words(lines, invocation.word_options), invocation.start);
    chain.replay(invocation.played);
    games::Words words(std::move(chain));
    return invocation.all ? words.analyse_letters(invocation.request, run.session())
                          : words.analyse_position(invocation.request, run.session());
  });
}

} // namespace whowins::cli
