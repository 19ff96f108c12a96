#include "support/fixtures.hpp"
#include "support/joining_thread.hpp"

#include "geography/solver.hpp"
#include "geography/stored.hpp"
#include "own/search/game_cursor.hpp"
#include "search/checkpoint/archive.hpp"
#include "search/cluster/coordinator.hpp"
#include "search/cluster/worker.hpp"

#include <whowins/solve.hpp>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace whowins::testing {
namespace {

/// A cluster whose ranks are threads. Nothing is buffered: a send blocks until it is received.
class ThreadCluster {
public:
  ThreadCluster(unsigned workers, const cluster::Codec& codec)
      : queues_(workers + 1), waits_for_(workers + 1) {
    for (unsigned rank = 0; rank <= workers; ++rank)
      endpoints_.emplace_back(*this, rank);
    coordinator.emplace(endpoints_.front(), codec);
    for (unsigned rank = 1; rank <= workers; ++rank)
      threads_.emplace_back([=, this] {
        cluster::work(endpoints_[rank], codec, {.memory = 1U << 24U, .threads = 1});
      });
  }
  ~ThreadCluster() { coordinator->shut_down(); }

  std::optional<cluster::Coordinator> coordinator;
  std::atomic<std::uint64_t> jobs_sent = 0;

private:
  class Endpoint final : public cluster::Transport {
  public:
    Endpoint(ThreadCluster& ranks, unsigned rank) : cluster_(ranks), rank_(rank) {}

    unsigned ranks() const override { return static_cast<unsigned>(cluster_.queues_.size()); }
    Placement placement() const override { return {rank_ == 0}; }
    void send(unsigned rank, const std::string& text) override {
      std::unique_lock lock(cluster_.mutex_);
      cluster_.jobs_sent += rank_ == 0 ? 1 : 0;
      cluster_.queues_[rank].push_back({rank_, text});
      ASSERT_NE(cluster_.waits_for_[rank], rank_) << "two ranks wait for each other";
      cluster_.waits_for_[rank_] = rank;
      cluster_.received_.wait(lock, [this] { return !cluster_.waits_for_[rank_]; });
    }
    void send_shutdown(unsigned rank) override {
      const std::scoped_lock lock(cluster_.mutex_);
      cluster_.queues_[rank].push_back({rank_, ""});
    }
    bool has_message() override {
      const std::scoped_lock lock(cluster_.mutex_);
      return !cluster_.queues_[rank_].empty();
    }
    std::optional<Message> receive() override {
      if (!has_message()) {
        std::this_thread::sleep_for(std::chrono::microseconds(100));
        return std::nullopt;
      }
      const std::scoped_lock lock(cluster_.mutex_);
      Message message = std::move(cluster_.queues_[rank_].front());
      cluster_.queues_[rank_].pop_front();
      if (cluster_.waits_for_[message.sender] == rank_)
        cluster_.waits_for_[message.sender].reset();
      cluster_.received_.notify_all();
      return message;
    }

  private:
    ThreadCluster& cluster_;
    unsigned rank_;
  };

  std::mutex mutex_;
  std::vector<std::deque<cluster::Transport::Message>> queues_;
  std::vector<std::optional<unsigned>> waits_for_;
  std::condition_variable received_;
  std::deque<Endpoint> endpoints_;
  std::vector<JoiningThread> threads_;
};

/// Kayles, with a bit for each pin. The first player wins one row, and loses two equal rows.
struct Kayles {
  using Move = std::uint32_t;
  std::uint32_t pins;

  std::vector<Move> moves() const {
    std::vector<Move> all;
    for (unsigned pin = 0; pin < 24; ++pin)
      for (const Move hit : {1U << pin, 3U << pin})
        if ((pins & hit) == hit)
          all.push_back(hit);
    return all;
  }
  void play(Move hit) { pins &= ~hit; }
  void encode(Encoder& out) const { out << pins; }
};

TEST(Cluster, SolvesAnyGameOnThreads) {
  for (const auto& [pins, verdict] :
       {std::pair(0x3FFFFU, Verdict::Win), {0x7FDFFU, Verdict::Lose}}) {
    const own::GameCursor root(detail::TypedPosition(Kayles{pins}), false, 1);
    ThreadCluster ranks(3, {[](const Cursor&) { return "the root"; },
                            [&](const std::string&) { return root.clone(); }});
    search::Engine session;
    ranks.coordinator->serve(session, 0, 0);
    EXPECT_EQ(session.solve(root).verdict, verdict);
    EXPECT_GT(ranks.coordinator->cost().tasks, 0U);
  }
}

TEST(Cluster, ShutsDownWhileJobsAreOut) {
  const own::GameCursor root(detail::TypedPosition(Kayles{0xFFF7FFU}), false, 1);
  ThreadCluster ranks(3, {[](const Cursor&) { return "the root"; },
                          [&](const std::string&) { return root.clone(); }});
  search::Engine session;
  ranks.coordinator->serve(session, 0, 0);
  EXPECT_EQ(session.solve(root, 30'000).verdict, Verdict::Unknown);
  EXPECT_GT(ranks.jobs_sent, ranks.coordinator->cost().tasks);
}

struct Endless {
  using Move = int;
  std::uint64_t moves_made = 0;

  static std::array<Move, 1> moves() { return {}; }
  void play(Move /*move*/) { ++moves_made; }
  void encode(Encoder& out) const { out << moves_made; }
};

TEST(Cluster, AnEndlessGameEndsAtTheWorkersMemoryLimit) {
  const own::GameCursor root(detail::TypedPosition(Endless{}), false, 1);
  ThreadCluster ranks(2, {[](const Cursor&) { return "the root"; },
                          [&](const std::string&) { return root.clone(); }});
  search::Engine session;
  ranks.coordinator->serve(session, 0, 0);
  EXPECT_EQ(session.solve(root).verdict, Verdict::Unknown);
  EXPECT_EQ(session.stop_reason(), StopReason::Memory);
}

/// Returns a random game that takes some thousands of nodes. `kind` selects the variant: 0 and 1
/// are dense and sparse undirected edge geography, 2 is directed edge, and 3 directed vertex
/// geography.
std::pair<Graph, Uses> random_search(Random& random, int kind) {
  const Vertex order = std::array{10U, 19U, 26U, 90U}[kind];
  Graph graph{order, {}, kind >= 2};
  while (graph.edges.size() < std::array{44U, 52U, 115U, 340U}[kind]) {
    const Edge edge{random.below(order), random.below(order)};
    if (std::ranges::count(graph.edges, edge.unordered_code(), &Edge::unordered_code) == 0)
      graph.edges.push_back(edge);
  }
  return {graph, kind == 3 ? Uses::Vertices : Uses::Edges};
}

TEST(Cluster, AgreesWithOneProcessInEveryVariant) {
  Random random(1);
  for (int kind = 0; kind < 4; ++kind) {
    ThreadCluster ranks(2, {checkpoint::encode, [](const std::string& text) {
                              return checkpoint::decode(text, geography::read_part);
                            }});
    search::Engine together;
    ranks.coordinator->serve(together, 0, 0);
    for (int round = 0; round < 100 && ranks.coordinator->cost().tasks < 30; ++round) {
      const auto [graph, uses] = random_search(random, kind);
      search::Engine alone({.threads = 1});
      const Verdict verdict =
          geography::make_solver(graph, uses)->decide(0, {alone, 40'000}).verdict;
      if (verdict != Verdict::Unknown) {
        ASSERT_EQ(geography::make_solver(graph, uses)->decide(0, {together}).verdict, verdict)
            << graph;
      }
    }
    EXPECT_GE(ranks.coordinator->cost().tasks, 30U) << kind;
  }
}

TEST(Checkpoints, CarryEveryVariantFromSessionToSession) {
  Random random(2);
  for (int kind = 0; kind < 4; ++kind) {
    std::uint64_t whole_nodes = 0;
    std::uint64_t cut_nodes = 0;
    for (int round = 0; round < 100 && whole_nodes < 40'000; ++round) {
      const auto [graph, uses] = random_search(random, kind);
      search::Engine whole({.threads = 1});
      whole.hooks().on_pause = [](const Cursor*, std::uint64_t) {}; // As with a checkpoint.
      const Verdict truth = geography::make_solver(graph, uses)->decide(0, {whole, 40'000}).verdict;
      const std::uint64_t nodes = whole.statistics().nodes;
      if (truth == Verdict::Unknown || nodes < 2000)
        continue;
      std::string saved;
      Verdict verdict = Verdict::Unknown;
      for (int run = 0; run < 50 && verdict == Verdict::Unknown; ++run) {
        search::Engine session({.threads = 1});
        checkpoint::Archive archive(std::string(checkpoint::first_line) + "\ninput\n",
                                    geography::read_part, session);
        if (text::Lines lines = lines_of(saved); run > 0)
          archive.read(lines);
        session.hooks().on_pause = [&](const search::PortableCursor* root, std::uint64_t spent) {
          if (root != nullptr)
            archive.note(*root, spent);
        };
        verdict = geography::make_solver(graph, uses)->decide(0, {session, nodes / 5}).verdict;
        saved.clear();
        archive.write([&](std::string_view piece) { saved += piece; });
        cut_nodes += session.statistics().nodes;
      }
      ASSERT_EQ(verdict, truth) << graph;
      whole_nodes += nodes;
    }
    EXPECT_GE(whole_nodes, 40'000U) << kind;
    EXPECT_LT(cut_nodes, 2 * whole_nodes) << kind;
  }
}

} // namespace
} // namespace whowins::testing
