#include "games/devu/rules/levels.hpp"
#include "games/rules/all_rules.hpp"

#include <fmt/core.h>

namespace whowins::checker {
namespace {

std::string check_devu(Claim& claim) {
  const rules::Levels levels = rules::read_levels(claim.input);
  claim.require_input(rules::fingerprint(levels));
  const bool leaves = claim.wins();
  ProofText& proof = claim.proof;
  proof.expect(leaves ? "leaves" : "revisits");
  const auto& numbers = proof.numbers(levels.size() + 1, leaves ? 1 : 2);
  const int last = leaves ? rules::way_out : static_cast<int>(numbers[1]);
  int at = 0;
  bool seen = false;
  for (std::uint32_t step = 0; step < numbers[0]; ++step) {
    proof.require(at != rules::way_out, "the walk leaves the game in fewer steps");
    seen = seen || at == last;
    at = levels[at];
  }
  proof.require(at == last && (leaves || seen), "the walk does not end as the proof says");
  return fmt::format("in DevuAndGame, the walk from 0 {}", leaves ? "leaves" : "never leaves");
}

} // namespace

constinit const Rules devu_rules{"devu", input::encoding_only, check_devu};

} // namespace whowins::checker
