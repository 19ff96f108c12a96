#include "games/zcut.hpp"

#include "text/strings.hpp"

#include <fmt/core.h>

namespace whowins::games {

using rules::Cut;
using rules::Half;
using rules::Piece;

std::string explain_cut(const ZcutValues& values, Piece piece, Cut cut) {
  const std::uint32_t lower = values[piece.half(cut, Half::Lower)];
  const std::uint32_t upper = values[piece.half(cut, Half::Upper)];
  return fmt::format("After {}, {} secures {} and {} secures {}: keep {}{}.", name(cut),
                     name(cut, Half::Lower), text::counted(lower, "coin"), name(cut, Half::Upper),
                     upper, name(cut, values.best_half(piece, cut)),
                     lower == upper ? ", or either" : "");
}

Report analyse_zcut(const ZcutValues& values, Request request) {
  const Piece board;
  const bool has_cut = values.rounds() > 0;
  Report report{"zcut", "you", "computer", {{std::nullopt, values[board]}, "minimax"}};
  if (has_cut)
    report.answer.move = name(values.best_cut(board));
  if (request.moves) {
    report.moves.emplace();
    for (const Cut cut : rules::both_cuts)
      for (const Half half : rules::both_halves)
        if (has_cut)
          report.moves->push_back({fmt::format("{} {}", name(cut), name(cut, half)),
                                   {std::nullopt, values[board.half(cut, half)]}});
  }
  if (!request.explain)
    return report;

  report.explanation.push_back(
      fmt::format("The computer cuts {}. You can secure {}, and it can deny you more.",
                  text::counted(values.rounds(), "time"), text::counted(values[board], "coin")));
  if (!has_cut)
    return report;
  for (const Cut cut : rules::both_cuts)
    report.explanation.push_back(explain_cut(values, board, cut));
  std::string rounds;
  for (Piece piece; piece.cuts() < values.rounds();) {
    const Cut cut = values.best_cut(piece);
    const Half half = values.best_half(piece, cut);
    report.line.emplace_back(name(cut));
    report.line.emplace_back(name(cut, half));
    rounds += fmt::format("{}{} {}", rounds.empty() ? "" : ", ", name(cut), name(cut, half));
    piece = piece.half(cut, half);
  }
  report.explanation.push_back(fmt::format("Best play: {}.", rounds));
  return report;
}

} // namespace whowins::games
