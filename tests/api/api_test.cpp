// Tests the public interface, using only its own headers.
#include "support/fixtures.hpp"
#include "support/minimax.hpp"

#include <whowins/session.hpp>

#include <cstdio>

namespace whowins::testing {
namespace {

struct GameSample {
  std::string game;
  std::string input;
  Options options{};
};

const std::vector<GameSample> samples{
    {"dance", "5 3\n0 0\n0 1\n1 2"},
    {"devu", "{2, -1, 1}"},
    {"zcut", "2 5\n2 1\n2 2\n2 4\n3 3\n4 4"},
    {"geography", "a b\nb c\nc a\nc d\nd e\ne c", {{"start", "a"}, {"played", "b"}}},
    {"geography", "a b\nb c\nc a\nc d", {{"vertex", ""}}},
    {"words", "cat\ntiger\nrat\ntic\ntrout"},
    {"token", "a b\nb c\nc a\nc d\nd e"}};

std::string refusal_of(const std::function<void()>& act) {
  try {
    act();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Api, PlaysEveryGameToItsEndWithAProofAtEachMove) {
  Session session;
  for (const auto& [game, input, options] : samples) {
    Position position(game, Input::text(input), options);
    const std::string first = position.situation();
    const Report at_start = session.ask(position);
    while (!position.ending()) {
      const Report report = session.ask(position, {.moves = true, .explain = true});
      ASSERT_TRUE(report.complete()) << game;
      ASSERT_EQ(report.moves->size(), position.moves().size()) << game;
      const std::vector<std::string> history = position.history();
      const Proof proof = session.prove(position);
      const Checked checked =
          check(Input::text(proof.input.value_or(input)), Input::text(proof.text));
      ASSERT_TRUE(checked.verified) << checked.message;
      ASSERT_EQ(checked.result, game == "zcut" ? at_start.text() : report.text()) << game;
      ASSERT_EQ(position.history(), history);
      position.play(*report.move);
    }
    EXPECT_EQ(refusal_of([&] { position.play("a"); }), "the game is over");
    EXPECT_TRUE(position.moves().empty());
    while (!position.history().empty())
      position.undo();
    EXPECT_EQ(position.situation(), first);
    EXPECT_EQ(refusal_of([&] { position.undo(); }), "there is no move to take back");
  }
}

TEST(Api, OneSessionServesGraphsOfEveryVariant) {
  Random random(1);
  Session session({.threads = 1});
  for (int round = 0; round < 300; ++round) {
    Graph graph = random_graph(random, 7, 14);
    EdgeList list{graph.order};
    for (const auto [from, to] : graph.edges)
      list.edges.emplace_back(from, to);
    for (int variant = 0; variant < 4; ++variant) {
      graph.directed = list.directed = variant >= 2;
      const Uses uses = variant % 2 == 0 ? Uses::Edges : Uses::Vertices;
      Position position("geography", list,
                        uses == Uses::Edges ? Options() : Options{{"vertex", ""}});
      const Report report = session.ask(position, {.every_start = true});
      Minimax twin(graph, uses);
      for (Vertex start = 0; start < graph.order; ++start)
        ASSERT_EQ(report.starts->at(start).verdict, twin.at(start)) << graph << variant;
      const Proof proof = session.prove(position);
      ASSERT_EQ(check(Input::text(*proof.input), Input::text(proof.text)).result,
                to_string(twin.at(0)))
          << graph << variant;
    }
  }
}

TEST(Api, AGraphKeepsItsNames) {
  Position position("token", EdgeList{3, {{0, 1}, {1, 2}}, true, {"a \"b\"", "#", "c -> d"}},
                    {{"start", "#"}});
  EXPECT_EQ(ask(position).move, "c -> d");
  const std::string path = ::testing::TempDir() + "whowins-api-proof";
  const auto input = Session().write_proof(position, path);
  EXPECT_EQ(check(Input::text(*input), Input::file(path)).result, "Win");
  EXPECT_FALSE(check(Input::text("digraph { x }"), Input::file(path)).verified);
  std::remove(path.c_str());
}

const Input long_battle = Input::text("9 9\n0 0\n0 1\n1 1\n1 2\n2 2\n2 3\n3 3\n3 4\n4 5");

TEST(Api, ASessionKeepsItsTable) {
  Position position("dance", long_battle);
  Session session({.threads = 1});
  const Report first = session.ask(position);
  const Report again = session.ask(position);
  EXPECT_EQ(first.verdict, again.verdict);
  EXPECT_GT(first.statistics.nodes, 100 * again.statistics.nodes);
  EXPECT_EQ(session.statistics().nodes, first.statistics.nodes + again.statistics.nodes);
}

TEST(Api, SaysWhyItStopped) {
  Position position("dance", long_battle);
  std::atomic<bool> stop = true;
  Session session({.stop = &stop});
  EXPECT_EQ(session.ask(position).stop_reason, StopReason::Interrupt);
  EXPECT_THROW(session.prove(position), Interrupted);
  stop = false;
  session.set_time_limit(std::chrono::seconds(0));
  const Report late = session.ask(position);
  EXPECT_EQ(late.verdict, Verdict::Unknown);
  EXPECT_NE(to_json(late).find(R"("stop_reason":"time","statistics":{"nodes":)"),
            std::string::npos);
  session.set_time_limit(std::nullopt);
  EXPECT_EQ(session.ask(position).stop_reason, StopReason::None);

  Position huge("dance", Input::text("9000 9\n0 0\n0 1\n1 1\n1 2\n2 2\n2 3\n3 3\n3 4\n4 5"));
  EXPECT_EQ(ask(huge).stop_reason, StopReason::Size);
}

TEST(Api, AJobResumesProvesAndDraws) {
  const std::string stem = ::testing::TempDir() + "whowins-api-job";
  const Job job{.game = "dance",
                .input = long_battle,
                .proof = stem + ".proof",
                .checkpoint = stem + ".checkpoint",
                .picture = stem + ".dot"};
  const Solved first = Session({.threads = 1}).solve(job);
  const Solved again = Session({.threads = 1}).solve(job);
  EXPECT_GT(first.report->statistics.nodes, 100 * again.report->statistics.nodes);
  EXPECT_EQ(check(long_battle, Input::file(*job.proof)).result, first.report->text());
  EXPECT_TRUE(again.dot->starts_with("graph position {"));
  std::remove(job.proof->c_str());
  std::remove(job.checkpoint->c_str());
}

TEST(Api, AJobReportsOnEachGraphInOrder) {
  std::string stream;
  std::string expected;
  for (int round = 0; round < 200; ++round) { // An edge, two isolated vertices, and a triangle.
    stream += "A_\nA?\nBw\n";
    expected += "A_ Win,A? Lose,Bw Win,";
  }
  std::string received;
  const Solved solved = Session({.threads = 3})
                            .solve({.game = "geography",
                                    .input = Input::text(stream),
                                    .on_each_graph = [&](const Report& report) {
                                      received += report.graph + ' ' + report.text() + ',';
                                    }});
  EXPECT_EQ(received, expected);
  EXPECT_FALSE(solved.report);
}

TEST(Api, PlayersKeepTheirOrderAndPicturesFollowPlay) {
  Position position("dance", Input::text("3 1\n0 1"));
  EXPECT_EQ(position.players()[0].id, "you");
  EXPECT_EQ(position.player(position.to_move()).name, "your opponent");
  position.play("1 2");
  const auto picture = std::get<GraphPicture>(position.picture());
  EXPECT_EQ(std::ranges::find(picture.nodes, true, &GraphPicture::Node::token)->label, "2");
  EXPECT_EQ(Position("dance", Input::text("1000 2 0 0 0 1")).move_groups().at(0).count, 998U);
}

TEST(Api, AdviceSpellsOptionsAsTheCallerDoes) {
  Input input = Input::text("a b 2\nb --third-column 3\n");
  input.spell_option = [](std::string_view name, std::string_view value) {
    return '<' + std::string(name) + ':' + std::string(value) + '>';
  };
  EXPECT_NE(refusal_of([&] { Position("token", input); }).find("give <third-column:weight> to"),
            std::string::npos);
  try {
    Position("token", Input::text("a b"), {{"start", "c"}}).situation();
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(error.option(), "start");
  }
}

TEST(Api, RefusesWithTheCause) {
  const auto graph = [](const EdgeList& list, const Options& options = {}) {
    return refusal_of([&] { Position("geography", list, options).situation(); });
  };
  EXPECT_EQ(graph({2, {{0, 2}}}),
            "the edge 0 2 is out of range: vertex numbers must be less than 2");
  EXPECT_EQ(graph({2, {}, false, {"a", "a"}}),
            "the graph has 2 vertices, so it needs 2 distinct names");
  EXPECT_EQ(graph({0}), "the graph has no vertex to start on");
  EXPECT_EQ(graph({1}, {{"rules", "ko"}}), "--rules: does not apply to this game");
  EXPECT_EQ(graph({1}, {{"both-ways", "3"}}), "--both-ways: '3' is not one of one|two");
  EXPECT_EQ(graph({1}, {{"vertex", "false"}}),
            "--vertex: 'false' is not needed: this is a flag, which takes no value");
  EXPECT_EQ(refusal_of([] { Position("dance", EdgeList{1}); }), "dance is not played on a graph");
  EXPECT_EQ(refusal_of([] { Position("chess", Input::text("")); }), "there is no game 'chess'");
  EXPECT_TRUE(
      refusal_of([] { Position("dance", Input::text("3 1\n0 7", "b")); }).starts_with("b:2:3: "));
  Position battle("dance", long_battle);
  EXPECT_EQ(refusal_of([&] { ask(battle, {.every_start = true}); }),
            "this game has only one start");
}

} // namespace
} // namespace whowins::testing
