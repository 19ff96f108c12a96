#include "search/session.hpp"

#include "platform/machine.hpp"
#include "search/depth_first_worker.hpp"
#include "search/proof_number_worker.hpp"
#include "search/thread_pool.hpp"

#include <algorithm>
#include <system_error>
#include <thread>

namespace whowins::search {

namespace {

constexpr std::size_t least_working_memory = std::size_t{4} << 20U;

} // namespace

Session::Session(Limits limits, std::uint64_t solo_nodes)
    : limits_(std::move(limits)), solo_nodes_(solo_nodes) {}

std::size_t Session::memory() {
  if (limits_.memory == 0)
    limits_.memory = platform::default_memory();
  return limits_.memory;
}

std::size_t Session::working_memory() {
  return std::max(memory() / 4, least_working_memory);
}

std::size_t Session::attachment_memory() {
  return std::max(lasting_memory() - std::min(lasting_memory(), table().bytes()),
                  working_memory() / 2);
}

std::size_t Session::spare_memory() {
  const std::size_t taken = bytes_in_use() + working_memory() / 2;
  return std::max(memory() - std::min(memory(), taken), working_memory() / 2);
}

std::size_t Session::bytes_in_use() const {
  return (table_ ? table_->bytes() : 0) + (attachment_ ? attachment_->bytes() : 0);
}

bool Session::affords(std::size_t bytes) {
  return bytes <= least_working_memory || bytes + bytes_in_use() <= memory();
}

TranspositionTable& Session::table() {
  if (!table_)
    table_ = std::make_unique<TranspositionTable>(lasting_memory());
  return *table_;
}

void Session::grow_table_if_crowded() {
  if (!table_is_crowded())
    return;
  if (attachment_ && bytes_in_use() + table_->bytes() > lasting_memory())
    table_->stop_growing();
  else
    table_->grow();
}

std::size_t Session::thread_limit() {
  if (limits_.threads == 0)
    limits_.threads = platform::available_cores();
  return std::min<std::size_t>(limits_.threads, working_memory() / ChildCache::bytes);
}

void Session::run_threads(std::size_t count, std::atomic<bool>& over,
                          const std::function<void(std::size_t)>& work) {
  std::vector<std::exception_ptr> failures(count);
  const auto guarded_work = [&](std::size_t index) {
    try {
      work(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
    over = true;
  };
  over = false;
  std::vector<std::jthread> helpers;
  helpers.reserve(count - 1);
  for (std::size_t index = 1; index < count; ++index) {
    try {
      helpers.emplace_back(guarded_work, index);
    } catch (const std::system_error&) {
      break; // Any one worker can finish a search.
    }
  }
  threads_used_ = std::max(threads_used_, static_cast<unsigned>(helpers.size() + 1));
  guarded_work(0);
  helpers.clear();
  for (const std::exception_ptr& failure : failures)
    if (failure)
      std::rethrow_exception(failure);
}

WorkerFactory Session::workers_for(const Cursor& root) {
  return [&root](Worker::Shared shared) -> std::unique_ptr<Worker> {
    if (root.is_depth_first())
      return std::make_unique<DepthFirstWorker>(root, shared);
    return std::make_unique<ProofNumberWorker>(root, shared);
  };
}

Outcome Session::run(const WorkerFactory& make_worker, const PortableCursor* portable,
                     Effort effort) {
  if (stop_reason_ == StopReason::Memory)
    stop_reason_ = StopReason::None;
  constexpr Effort local_effort = 2048;
  const std::uint64_t nodes_before = nodes_;
  for (std::uint64_t spent = 0;;) {
    const bool delegates = hooks_.delegate && portable != nullptr;
    const bool is_short = delegates && spent == 0;
    std::optional<Outcome> outcome;
    try {
      if (delegates && !is_short)
        outcome = hooks_.delegate(*portable, effort - spent);
      if (!outcome)
        outcome = ThreadPool(*this, make_worker,
                             is_short ? std::min(effort, local_effort) : effort - spent)
                      .solve();
    } catch (const OutOfMemory&) {
      stop_for_memory();
      outcome.emplace();
    }
    spent = nodes_ - nodes_before;
    if (hooks_.on_pause)
      hooks_.on_pause(portable, spent);
    if (outcome->verdict != Verdict::Unknown || spent >= effort ||
        stop_reason_ == StopReason::Memory || expired())
      return *outcome;
  }
}

bool Session::remember(Key key, TranspositionTable::Entry entry) {
  if (!entry.improves_on(table().find(key)))
    return false;
  keys_ += table_->store(key, entry) ? 1 : 0;
  grow_table_if_crowded();
  return true;
}

void Session::restart() {
  nodes_at_start_ = nodes_;
  start_ = last_progress_ = Clock::now();
  stop_reason_ = StopReason::None;
}

void Session::set_limits(Limits limits) {
  limits.memory = limits_.memory;
  limits_ = std::move(limits);
  threads_used_ = 1;
  restart();
}

void Session::trim(std::size_t kept_bytes) {
  attachment_.reset();
  if (table_ && table_->bytes() > kept_bytes) {
    table_.reset();
    keys_ = 0;
  }
}

bool Session::expired() {
  if (deadline().timed_out())
    stop_reason_ = StopReason::Time;
  else if (deadline().stopped())
    stop_reason_ = StopReason::Interrupt;
  else if (nodes_left() == 0)
    stop_reason_ = StopReason::Nodes;
  if (limits_.on_progress && Clock::now() - last_progress_ >= std::chrono::milliseconds(100)) {
    last_progress_ = Clock::now();
    limits_.on_progress(statistics());
  }
  return stop_reason_ != StopReason::None && stop_reason_ != StopReason::Memory;
}

Statistics Session::statistics() const {
  return {nodes_ - nodes_at_start_, std::chrono::duration<double>(Clock::now() - start_).count(),
          bytes_in_use(), threads_used_};
}

} // namespace whowins::search
