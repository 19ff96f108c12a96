#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/run.hpp"
#include "games/analyse.hpp"
#include "games/dance.hpp"
#include "games/devu.hpp"
#include "games/workload.hpp"
#include "games/zcut.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace whowins::cli {
namespace {

/// An argument that names no file, and could start an array, is the array.
text::Lines open_levels(const Invocation& invocation, const Run& run) {
  std::string array = invocation.file;
  const bool looks_like_array = array.find_first_of("{[(") != std::string::npos ||
                                array.find_first_not_of("0123456789+-,; \t\n") == std::string::npos;
  if (invocation.more_words.empty() &&
      (array == "-" || !looks_like_array || access(array.c_str(), F_OK) == 0))
    return run.open(invocation.file);
  for (const std::string& word : invocation.more_words)
    array += ' ' + word;
  return text::Lines(text::Source::from_string("<argument>", array), remark);
}

void play_zcut(const games::ZcutValues& values, text::Tokens& tokens, bool explain) {
  for (rules::Piece piece; piece.cuts() < values.rounds();) {
    const auto cut = rules::read_cut(tokens);
    if (!cut)
      tokens.fail(fmt::format("the input ends after {} of {}; --value prints the board's value",
                              piece.cuts(), text::counted(values.rounds(), "cut")));
    const rules::Half half = values.best_half(piece, *cut);
    if (explain)
      remark(games::explain_cut(values, piece, *cut));
    print(fmt::format("{}\n", name(*cut, half)));
    flush();
    piece = piece.half(*cut, half);
  }
}

} // namespace

Exit run_dance(const Invocation& invocation) {
  Run run(invocation, "dance");
  return run.answer([&] {
    text::Lines lines = run.open(invocation.file);
    games::Dance dance(rules::read_battle(lines));
    return games::analyse(dance, invocation.request, run.session());
  });
}

Exit run_devu(const Invocation& invocation) {
  Run run(invocation, "devu");
  return run.answer([&] {
    text::Lines lines = open_levels(invocation, run);
    return games::analyse_devu(rules::read_levels(lines), invocation.request);
  });
}

Exit run_zcut(const Invocation& invocation) {
  if (!invocation.value && (invocation.json || invocation.request.moves))
    throw text::InputError("whowins zcut", {}, "--json and --moves need --value");
  Run run(invocation, "zcut");
  if (invocation.value)
    return run.answer([&] {
      text::Lines lines = run.open(invocation.file);
      text::Tokens tokens(lines);
      const games::ZcutValues values(rules::read_board(tokens));
      while (rules::read_cut(tokens)) { // A whole transcript has the value of its board.
      }
      return games::analyse_zcut(values, invocation.request);
    });

  run.enforce_time_limit();
  text::Lines lines = run.open(invocation.file);
  text::Tokens tokens(lines);
  play_zcut(games::ZcutValues(rules::read_board(tokens)), tokens, invocation.request.explain);
  run.print_statistics();
  return Exit::Answered;
}

Exit run_bench(const Invocation& /*invocation*/) {
  const Statistics cost = games::run_workload({});
  print(fmt::format("nodes\t{}\nnodes/s\t{:.0f}\n", cost.nodes,
                    static_cast<double>(cost.nodes) / cost.seconds));
  return Exit::Answered;
}

} // namespace whowins::cli
