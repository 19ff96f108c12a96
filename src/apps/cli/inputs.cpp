#include "apps/cli/inputs.hpp"

#include "apps/cli/output.hpp"
#include "apps/solve_options.hpp"
#include "contests/process/signals.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace whowins::cli {

std::string describe(const Statistics& cost) {
  return fmt::format("{:.{}f} s, {} nodes, {:.0f} nodes/s, table {:.1f} MB, {} thread{}",
                     cost.seconds, cost.seconds < 1 ? 4 : 2, cost.nodes,
                     static_cast<double>(cost.nodes) / cost.seconds,
                     static_cast<double>(cost.table_bytes) / (1U << 20U), cost.threads,
                     cost.threads == 1 ? "" : "s");
}

Limits limits_of(const Invocation& invocation) {
  Limits limits = apps::limits_of(invocation.options);
  limits.stop = &process::stop_flag();
  return limits;
}

Input input_of(const Invocation& invocation) {
  std::string word = invocation.file();
  // `check` learns its game only from the proof, so it accepts a literal input of any game.
  const auto takes_it = [&](const games::Game* game) {
    return (invocation.command.game == nullptr || invocation.command.game == game) &&
           game->is_literal != nullptr && game->is_literal(word);
  };
  if (invocation.more_words.empty() &&
      (word == "-" || std::ranges::none_of(games::registry, takes_it) ||
       access(word.c_str(), F_OK) == 0))
    return {word, std::nullopt, remark};
  for (const std::string& more : invocation.more_words)
    word += ' ' + more;
  return {"<argument>", word, remark};
}

} // namespace whowins::cli
