#include "api/census.hpp"

#include "base/platform/machine.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace whowins::detail {
namespace {

class Census {
public:
  Census(PositionReader& reader, const Job& job, const Limits& limits)
      : reader_(reader), job_(job), limits_(limits),
        memory_(limits.memory != 0 ? limits.memory : platform::default_memory()),
        threads_(static_cast<unsigned>(std::clamp<std::size_t>(
            memory_ / kept_table_bytes, 1,
            limits.threads != 0 ? limits.threads : platform::available_cores()))) {}

  Statistics run() {
    reader_.set_deadline(Deadline(&stop_));
    std::vector<std::thread> workers;
    try {
      for (working_ = threads_; workers.size() < threads_;)
        workers.emplace_back([this] { work(); });
      watch();
    } catch (...) {
      const std::scoped_lock lock(output_mutex_);
      fail();
    }
    for (std::thread& worker : workers)
      worker.join();
    if (failure_)
      std::rethrow_exception(failure_);
    return cost();
  }

private:
  /// The size of the reorder buffer, in rows. Threads that get this far ahead of a hard graph wait.
  static constexpr std::size_t most_waiting_rows = std::size_t{1} << 17U;
  /// The graphs share many positions, so a table up to this size is kept from one to the next.
  static constexpr std::size_t kept_table_bytes = std::size_t{32} << 20U;

  /// A graph's report, or an exception that ends the census once all earlier reports are delivered.
  struct Finished {
    Report report;
    std::exception_ptr failure;

    std::size_t rows() const {
      return 4 + (report.starts ? report.starts->size() : 0) +
             (report.moves ? report.moves->size() : 0);
    }
  };

  Statistics cost() const {
    return {nodes_, Deadline::Seconds(Deadline::Clock::now() - begun_).count(), table_bytes_,
            threads_};
  }

  /// Runs on the caller's thread, to report progress and to forward a request to stop.
  void watch() {
    std::unique_lock lock(output_mutex_);
    while (!done_.wait_for(lock, std::chrono::milliseconds(50), [this] { return working_ == 0; })) {
      if (Deadline(limits_.stop).stopped())
        stop_ = true;
      if (limits_.on_progress)
        limits_.on_progress(cost());
    }
  }

  void work() {
    // The last thread that is still working takes over the cores of the others.
    Session* own = nullptr;
    const auto adopt_idle_threads = [&](const Statistics& /*cost*/) {
      if (working_ == 1)
        own->set_threads(threads_);
    };
    Session session(
        {limits_.time, memory_ / threads_, 1, &stop_, adopt_idle_threads, limits_.nodes});
    own = &session;
    while (do_next_graph(session)) {
    }
    const std::scoped_lock lock(output_mutex_);
    table_bytes_ += session.statistics().table_bytes;
    if (--working_ == 0)
      done_.notify_one();
  }

  bool do_next_graph(Session& session) {
    std::unique_lock input(input_mutex_);
    if (ended_ || stop_)
      return false;
    const std::uint64_t index = graphs_read_++;
    Finished finished;
    try {
      const auto encoded = reader_.next();
      ended_ = ended_ || !encoded;
      input.unlock();
      if (!encoded)
        return false;
      finished.report = solve(*encoded, session);
    } catch (const Interrupted&) {
      return false;
    } catch (...) {
      ended_ = true;
      finished.failure = std::current_exception();
    }
    deliver(index, std::move(finished));
    return true;
  }

  Report solve(const graph::EncodedGraph& encoded, Session& session) const {
    Position position = reader_.decode(encoded);
    session.trim(kept_table_bytes);
    try {
      return session.ask(position, job_.question);
    } catch (const InputError& error) {
      reader_.fail(encoded, error.what());
    }
  }

  void deliver(std::uint64_t index, Finished finished) {
    std::unique_lock lock(output_mutex_);
    nodes_ += finished.report.statistics.nodes;
    waiting_rows_ += finished.rows();
    waiting_.emplace(index, std::move(finished));
    try {
      for (; !failure_ && waiting_.contains(delivered_); waiting_.erase(delivered_++)) {
        const Finished& next = waiting_[delivered_];
        if (next.failure)
          std::rethrow_exception(next.failure);
        job_.on_each_graph(next.report);
        waiting_rows_ -= next.rows();
      }
    } catch (...) {
      fail();
    }
    caught_up_.notify_all();
    caught_up_.wait(lock, [&] { return failure_ || waiting_rows_ < most_waiting_rows; });
  }

  /// Records the current exception and stops all threads. The caller must hold `output_mutex_`.
  void fail() {
    failure_ = std::current_exception();
    stop_ = true;
    caught_up_.notify_all();
  }

  PositionReader& reader_;
  const Job& job_;
  const Limits& limits_;
  std::size_t memory_;
  unsigned threads_; ///< Few enough that each has a table worth keeping.
  Deadline::Clock::time_point begun_ = Deadline::Clock::now();
  std::atomic<unsigned> working_ = 0;
  std::atomic<bool> ended_ = false;
  std::atomic<bool> stop_ = false;

  std::mutex input_mutex_;
  std::uint64_t graphs_read_ = 0;

  std::mutex output_mutex_;
  std::condition_variable caught_up_;
  std::condition_variable done_;
  std::map<std::uint64_t, Finished> waiting_;
  std::size_t waiting_rows_ = 0;
  std::uint64_t delivered_ = 0;
  std::uint64_t nodes_ = 0;
  std::size_t table_bytes_ = 0;
  std::exception_ptr failure_;
};

} // namespace

Statistics take_census(PositionReader& reader, const Job& job, const Limits& limits) {
  return Census(reader, job, limits).run();
}

} // namespace whowins::detail
