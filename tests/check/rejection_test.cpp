// One case for each way in which the checker rejects a proof.
#include "support/fixtures.hpp"

#include "api/position_state.hpp"
#include "check/check.hpp"

namespace whowins::testing {
namespace {

struct Fault {
  std::string proof; ///< The text of the proof after the word `claim`.
  std::string cause; ///< A part of the expected message.
};

std::string message(const std::string& input, const std::string& text) {
  text::Lines file = lines_of(input);
  return refusal([&file](text::Lines& proof) { checker::verify(file, proof, checker::all_rules); },
                 text);
}

struct Setting {
  std::string game;
  Options options{};
};

void expect_faults(const Setting& setup, const std::string& input,
                   std::initializer_list<Fault> faults) {
  const games::Game& game = games::game_named(setup.game);
  const detail::PositionState state{game, input::Settings(game.rules.options, setup.options),
                                    game_from(setup.game, input, setup.options)};
  proof::Script heading;
  state.write_heading(state.settings, heading);
  for (const auto& [proof, cause] : faults) {
    const std::string said = message(input, heading.text() + "claim " + proof + "\n");
    EXPECT_TRUE(said.ends_with(cause)) << proof << "\ngave: " << said;
  }
}

const Setting from_zero{"geography", {{"start", "0"}}};

TEST(Rejections, OfHeadings) {
  const std::string start = "whowins-proof 2\ngame geography\n";
  for (const auto& [proof, cause] : std::initializer_list<Fault>{
           {"hello", "this is not a whowins proof"},
           {"whowins-proof 9", "newer than this program"},
           {"whowins-proof 2\nclaim Win", "expected 'game'"},
           {"whowins-proof 2\ngame chess\ninput 0\nclaim Win", "the game is unknown"},
           {start, "the proof is cut short"},
           {start + "rules ko", "the game has no such option"},
           {start + "vertex\nvertex", "the option is given twice"},
           {start + "vertex 1", "takes no value"},
           {start + "format xls", "is not one of edges|contest"},
           {start + "start %4", "% needs two hexadecimal digits"},
           {start + "input 0\nclaim Win", "the heading names no start"},
           {start + "start a\ninput 0\nclaim Win", "the proof is about another position"}})
    EXPECT_NE(message("a b", proof).find(cause), std::string::npos) << proof;
}

TEST(Rejections, OfStrategies) {
  const std::string first = "Lose\nif 0 1\nmove 1 2\nkernel 0 2\n";
  expect_faults(from_zero, "graph { 0 -- 1 -- 2 -- 3 -- 0 }",
                {{first + "twin 3 1\ndone\nend", "accepted"},
                 {"Draw\nend", "expected Win or Lose"},
                 {"Lose\nkernel 0 2\nend\nend", "expected nothing after 'end'"},
                 {"Lose\nkernel 0 2\ndone", "expected 'end'"},
                 {"Lose\nkernel 0 2\nend 1", "expected nothing after the word"},
                 {"Lose\nend", "the proof ends with a position unproven"},
                 {"Lose\nresign", "unknown step"},
                 {"Lose\nkernel zero", "expected numbers"},
                 {"Lose\nkernel 4", "a number is out of range"},
                 {"Lose\nif 0", "expected 2 numbers"},
                 {"Lose\nmove 0 1", "the position is claimed to be lost"},
                 {"Win\ndone", "the position is claimed to be won"},
                 {"Win\nmove 0 2", "no such edge is left"},
                 {"Win\nmove 1 2", "the move is not legal"},
                 {first + "kernel 0 2", "expected 'if', 'twin' or 'done'"},
                 {first + "done", "a legal move has no answer"},
                 {first + "twin 1 1\ndone", "a move is answered twice"},
                 {first + "twin 3 1\ntwin 3 1", "there are more answers than legal moves"},
                 {"Lose\ntwin 1 3", "the move to the twin has not been answered"},
                 {"Lose\ntwin 0 2", "the token's vertex has no twin"},
                 {"Lose\ntwin 1 2", "these vertices are not twins"}});
}

TEST(Rejections, OfLemmas) {
  const std::string proven = "Lose\nif 0 1\nlemma 1 1 2 3 0\nmove 1 2\nkernel 0 2\nif 0 3\n";
  expect_faults(from_zero, "graph { 0 -- 1 -- 2 -- 3 -- 0 }",
                {{proven + "see 1 3 2 1 0\ndone\nend", "accepted"},
                 {"Lose\nlemma", "expected a lemma's number"},
                 {"Lose\nlemma 1 0 0", "the list must be of distinct vertices"},
                 {"Lose\nlemma 1 0 1", "the list lacks a vertex that the token can reach"},
                 {"Lose\nlemma 1\nlemma 2", "this position has a lemma already"},
                 {proven + "lemma 1", "the lemma is stated twice"},
                 {"Lose\nlemma 1\nsee 1", "the lemma is not proven yet"},
                 {proven + "move 3 2\nsee 1", "the lemma has the other verdict"},
                 {proven + "see 1", "this list and the lemma's differ in length"},
                 {proven + "see 1 3 1 2 0", "the lemma is about another position"}});
}

TEST(Rejections, OfUndirectedTheorems) {
  expect_faults(from_zero, "graph { 0 -- 1 -- 2 -- 3 -- 1 }",
                {{"Lose\nkernel 0 0", "a vertex is listed twice"},
                 {"Lose\nkernel 2", "the token is not in the kernel"},
                 {"Lose\nkernel 0 1", "an edge lies inside the kernel"},
                 {"Lose\nkernel 0", "a component is neither even nor looped"},
                 {"Lose\nbridge-loses 1 2", "this edge is not a bridge"},
                 {"Lose\nbridge-loses 1 0", "the token is on the far side"},
                 {"Lose\nbridge-wins 0 1", "so use 'move'"},
                 {"Lose\nmatching", "this step is for another variant of the game"}});
  expect_faults(
      {"geography", {{"vertex", ""}, {"start", "0"}}}, "graph { 0 -- 1 -- 2; 3 }",
      {{"Lose\nmatching 1 2\nbarrier 1\nend", "accepted"},
       {"Lose\nmatching 1", "a vertex has no partner"},
       {"Lose\nmatching 1 2 2 1", "a vertex is matched twice"},
       {"Lose\nmatching 1 3", "a matched pair is not an edge"},
       {"Lose\nmatching 0 1", "the matching covers the token"},
       {"Lose\nmatching 1 2\nend", "expected 'barrier'"},
       {"Lose\nmatching\nbarrier", "the barrier does not show that the matching is maximum"}});
}

TEST(Rejections, OfDirectedTheorems) {
  expect_faults(from_zero, "digraph { 0 -> 1 -> 2 -> 3 }",
                {{"Win\nwins 0 1", "this edge must not be a legal move now"},
                 {"Win\nwins 1 2", "a move is left after this edge"},
                 {"Win\nround-trip 0 1 1 0", "no such pair is left"},
                 {"Win\nround-trip 0 1 2 3", "these edges cannot follow each other"},
                 {"Win\nlemma 1 0", "only undirected graphs are relabelled"}});
  const std::string list = "여가\n가려\n려여\n";
  expect_faults({"words", {{"start", "여"}}}, list,
                {{"Lose\nround-trip 2 0 0 1", "a return is not safe"}});
  expect_faults({"words"}, list,
                {{"Win\nwins 0 1", "this step cannot come before the opening move"},
                 {"Win\nlemma 1", "this step cannot come before the opening move"},
                 {"Lose\nround-trip 2 0 0 1", "a return is not safe"}});
  expect_faults({"words"}, "ab\nba\nbc\ncb\n",
                {{"Lose\nround-trip 0 1 1 0\nround-trip 1 2 2 1\ndone\nend", "accepted"},
                 {"Lose\nround-trip 0 1 1 0\ndone", "a legal move has no answer"}});
  expect_faults({"words", {{"played", "みかん"}}}, "みかん\nかみ\n",
                {{"Lose\nend", "the other player has lost by the rules"}});
}

TEST(Rejections, OfBattles) {
  expect_faults({"dance"}, "3 2 0 0 0 1",
                {{"Lose\nturn 1 1", "the position is claimed to be lost"},
                 {"Win\nturn 1 0", "the move is not legal"},
                 {"Win\nspent", "the position is claimed to be won"},
                 {"Lose\nspent", "the token is not in the kernel"},
                 {"Lose\neven 1 1", "a vertex is listed twice"},
                 {"Lose\neven 1 2", "a move has an odd number of pairs into the kernel"},
                 {"Lose\neven 0 1", "an unused pair lies inside the kernel"}});
  expect_faults({"dance"}, "3 0", {{"Win\nmove 0 0", "the opening needs 'turn'"}});
  expect_faults({"dance"}, "9000 1 0 0", {{"Win\ndone", "the battle is too large to replay"}});
}

TEST(Rejections, OfTheOtherGames) {
  expect_faults({"devu"}, "{-1, 0}",
                {{"Win\nleaves 2", "the walk leaves the game in fewer steps"},
                 {"Lose\nrevisits 0 0", "the walk does not end as the proof says"},
                 {"Lose\nleaves 1", "expected 'revisits'"}});
  expect_faults({"zcut"}, "1 2\n1 1\n2 2",
                {{"2\nleft", "the piece has too few coins"},
                 {"1\nup", "expected 'left'"},
                 {"0\nver", "a final piece has more coins than claimed"}});
  expect_faults({"token", {{"start", "0"}}}, "digraph { 0 -> 1 }",
                {{"Win\nlength 0 1\nlength 0 1", "the vertex has a length already"},
                 {"Win\nlength 0 1\nend", "the length of vertex 0 does not follow from its moves"},
                 {"Lose\nlength 0 1\nlength 1 0\nend",
                  "the lengths do not give the verdict that is claimed"}});
}

} // namespace
} // namespace whowins::testing
