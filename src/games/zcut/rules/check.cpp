// Checks a proof for z-cut, which is a strategy for each side. "The other games" in
// docs/internals/proof-format.md defines it.
#include "base/text/strings.hpp"
#include "games/rules/all_rules.hpp"
#include "games/zcut/rules/board_reader.hpp"

#include <fmt/core.h>

#include <set>

namespace whowins::checker {
namespace {

using rules::Cut;
using rules::Half;
using rules::Piece;

class ZcutCheck {
public:
  using Coins = std::vector<rules::Field>;

  ZcutCheck(unsigned rounds, std::uint32_t value, ProofText& proof)
      : rounds_(rounds), value_(value), proof_(proof) {}

  /// Checks the player's strategy, which must answer both cuts of each piece that it reaches.
  void secure(Piece piece, const Coins& coins) {
    proof_.require(coins.size() >= value_, "the piece has too few coins");
    if (value_ == 0 || piece.cuts() == rounds_ || !secured_.insert(piece).second)
      return;
    for (const Cut cut : rules::both_cuts) {
      const Half half = proof_.next() == name(cut, Half::Upper) ? Half::Upper : Half::Lower;
      proof_.put_back();
      proof_.expect(name(cut, half));
      proof_.require_no_arguments();
      secure(piece.half(cut, half), coins_in(piece, cut, half, coins));
    }
  }

  /// Checks the computer's strategy, which must cut each piece that has more coins than the value.
  void deny(Piece piece, const Coins& coins) {
    if (coins.size() <= value_)
      return;
    proof_.require(piece.cuts() < rounds_, "a final piece has more coins than claimed");
    const Cut cut = proof_.next() == name(Cut::Vertical) ? Cut::Vertical : Cut::Horizontal;
    proof_.put_back();
    proof_.expect(name(cut));
    proof_.require_no_arguments();
    for (const Half half : rules::both_halves)
      deny(piece.half(cut, half), coins_in(piece, cut, half, coins));
  }

private:
  Coins coins_in(Piece piece, Cut cut, Half half, Coins coins) const {
    std::erase_if(coins,
                  [&](rules::Field coin) { return piece.half_with(coin, cut, rounds_) != half; });
    return coins;
  }

  unsigned rounds_;
  std::uint32_t value_;
  ProofText& proof_;
  std::set<Piece> secured_;
};

std::string check_zcut(Claim& claim) {
  const std::uint32_t value = claim.proof.numbers(UINT32_MAX, 1).front();
  claim.result = std::to_string(value);
  const rules::Board board = rules::read_transcript(claim.input);
  claim.require_input(rules::fingerprint(board));
  const ZcutCheck::Coins coins = board.coins();
  ZcutCheck check(board.rounds(), value, claim.proof);
  check.secure({}, coins);
  check.deny({}, coins);
  return fmt::format("in z-cut, perfect play secures exactly {}", text::counted(value, "coin"));
}

} // namespace

constinit const Rules zcut_rules{"zcut", input::encoding_only, check_zcut};

} // namespace whowins::checker
