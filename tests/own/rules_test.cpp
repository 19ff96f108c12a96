// Rules in an unusual form, and rules that change: each is honoured or refused.
#include "arena.hpp"
#include "nim.hpp"

#include <whowins/table.hpp>

#include <gtest/gtest.h>

namespace whowins::testing {
namespace {

/// Take one. The turn passes, unless `again` are left.
struct WithPlayerField {
  using Move = int;
  int left;
  int again = -1;
  int player = 0;

  std::vector<Move> moves() const { return std::vector<Move>(left > 0 ? 1 : 0); }
  void play(Move /*move*/) { player = --left == again ? player : 1 - player; }
  void encode(Encoder& out) const { out << left << again; }
};

struct SumWithPlayerField : WithPlayerField {
  static constexpr Hints hints{.parts = true};
  std::vector<SumWithPlayerField> parts() const { return {*this}; }
};

TEST(PlayerField, ThatAlternatesChangesNothing) {
  EXPECT_EQ(solve(WithPlayerField{5}).verdict, Verdict::Win);
  EXPECT_EQ(Solver<WithPlayerField>().solve({5}, {.grundy = true}).grundy, 1U);
  EXPECT_EQ(solve(SumWithPlayerField{{6}}).verdict, Verdict::Lose);
}

TEST(PlayerField, ThatAMoveLeavesAsItWasIsRefused) {
  const WithPlayerField game{5000, 2};
  EXPECT_THROW(solve(game), MistakeInRules);
  EXPECT_THROW(solve(SumWithPlayerField{game}), MistakeInRules);
  EXPECT_THROW(table<WithPlayerField>({game}), MistakeInRules);
  EXPECT_THROW(verify(WithPlayerField{1, 0}, "whowins strategy 1 normal Win 0 end"),
               MistakeInRules);
}

/// The name that it gives changes with the position that holds it.
struct WithPlayerName {
  using Move = int;
  int left;
  std::string name = "Ann";

  std::vector<Move> moves() const { return std::vector<Move>(left > 0 ? 1 : 0); }
  void play(Move /*move*/) { name = --left == 0 ? name : name == "Ann" ? "Bob" : "Ann"; }
  std::string_view player() const { return name; }
  void encode(Encoder& out) const { out << left; }
};

TEST(Player, MayBeAViewIntoThePosition) {
  EXPECT_EQ(solve(WithPlayerName{1}).verdict, Verdict::Lose);
  EXPECT_EQ(solve(WithPlayerName{2}).verdict, Verdict::Win);
}

struct TakeUpTo {
  using Move = int;
  const int* most;
  int heap;

  auto moves() const { return std::views::iota(1, std::min(heap, *most) + 1); }
  void play(Move count) { heap -= count; }
  void encode(Encoder& out) const { out << heap; }
};

TEST(RuleChanges, AreRefusedAtOrBesideAnEarlierPosition) {
  for (const int heap : {11, 12, 13}) {
    int most = 1;
    Solver<TakeUpTo> solver;
    EXPECT_EQ(solver.solve({&most, 12}).verdict, Verdict::Lose);
    most = 4;
    EXPECT_THROW(solver.solve({&most, heap}), MistakeInRules);
    EXPECT_THROW(solver.solve({&most, 500}), MistakeInRules);
  }
}

/// Two equal heaps cancel, so positions that encode alike have different options.
struct CancellingNim : Nim {
  void encode(Encoder& out) const {
    unsigned odd = 0;
    for (const int heap : heaps)
      odd ^= 1U << static_cast<unsigned>(heap);
    out << odd / 2;
  }
};

TEST(RuleChanges, AreNotSeenInPositionsThatAreOnlyEquivalent) {
  Solver<CancellingNim> solver;
  EXPECT_EQ(solver.solve({{{1, 2}}}).verdict, Verdict::Win);
  EXPECT_EQ(solver.solve({{{1, 2, 3, 3}}}).verdict, Verdict::Win);
}

struct Meddler : Token {
  const std::function<void()>* meddle;

  void play(Move to) {
    (*meddle)();
    vertex = to;
  }
};

TEST(Solver, RefusesAQuestionWhileItAnswersAnother) {
  const Arena arena{{{}, {0}, {1}}, {}};
  Solver<Meddler> solver;
  int refusals = 0;
  const std::function<void()> meddle = [&] {
    EXPECT_THROW(solver.solve({{&arena, 0}, nullptr}), std::runtime_error);
    ++refusals;
  };
  EXPECT_EQ(solver.solve({{&arena, 2}, &meddle}).verdict, Verdict::Lose);
  EXPECT_GT(refusals, 0);
}

} // namespace
} // namespace whowins::testing
