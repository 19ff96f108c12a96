#include "cli/proof_heading.hpp"

#include "rules/option_names.hpp"

namespace whowins::cli {
namespace {

/// Writes nothing for a value without a name: an option that was not given.
template <class Names, class Value>
void write_choice(std::string_view key, const Names& names, Value given, proof::Script& script) {
  for (const auto& [name, value] : names)
    if (given == value)
      script.field(key, name);
}

} // namespace

void write_heading(const Invocation& invocation, const games::Report& report,
                   const std::string& fingerprint, proof::Script& script) {
  const graph::ReadOptions& graph = invocation.graph_options;
  const rules::WordOptions& words = invocation.word_options;
  script.field("game", report.game);
  if (graph.direction == graph::ReadOptions::Direction::Directed)
    script.field("directed");
  if (invocation.uses == Uses::Vertices)
    script.field("vertex");
  write_choice("format", rules::format_names, graph.format, script);
  write_choice("third-column", rules::third_column_names, graph.third_column, script);
  write_choice("both-ways", rules::both_ways_names, graph.both_ways, script);
  write_choice("rules", rules::word_rules_names, words.rules, script);
  if (words.column)
    script.field("column", *words.column);
  if (words.min_length > 1)
    script.field("min-length", std::to_string(words.min_length));
  if (words.no_dead_ends)
    script.field("no-dead-ends");
  if (invocation.start)
    script.field("start", *invocation.start);
  for (const std::string& move : invocation.played)
    script.field("played", move);
  script.field("input", fingerprint);
  const games::Result& result = report.answer.result;
  script.field("claim",
               result.verdict ? to_string(*result.verdict) : std::to_string(*result.value));
}

} // namespace whowins::cli
