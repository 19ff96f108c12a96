#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/run.hpp"
#include "games/analyse.hpp"
#include "games/dance.hpp"
#include "games/devu.hpp"
#include "games/workload.hpp"
#include "games/zcut.hpp"
#include "rules/battle_reader.hpp"
#include "rules/board_reader.hpp"
#include "rules/fingerprint.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

namespace whowins::cli {
namespace {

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
    games::Report report = games::analyse(dance, invocation.request, run.session());
    run.certify(report, dance);
    return report;
  });
}

Exit run_devu(const Invocation& invocation) {
  Run run(invocation, "devu");
  return run.answer([&] {
    text::Lines lines = open_file_or_array(invocation);
    const rules::Levels levels = rules::read_levels(lines);
    games::Report report = games::analyse_devu(levels, invocation.request);
    run.certify(
        report, [&] { return rules::fingerprint(levels); },
        [&](proof::Script& script) { games::prove_devu(levels, script); });
    return report;
  });
}

Exit run_zcut(const Invocation& invocation) {
  if (!invocation.value && (invocation.json || invocation.request.moves || invocation.proof))
    throw text::InputError("whowins zcut", {}, "--json, --moves and --proof need --value");
  Run run(invocation, "zcut");
  if (invocation.value)
    return run.answer([&] {
      text::Lines lines = run.open(invocation.file);
      text::Tokens tokens(lines);
      const rules::Board board = rules::read_board(tokens);
      const games::ZcutValues values(board);
      while (rules::read_cut(tokens)) { // A whole transcript has the value of its board.
      }
      games::Report report = games::analyse_zcut(values, invocation.request);
      run.certify(
          report, [&] { return rules::fingerprint(board); },
          [&](proof::Script& script) { games::prove_zcut(board, values, script); });
      return report;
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
