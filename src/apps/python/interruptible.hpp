// Runs long native work without the GIL, and lets Ctrl-C interrupt it.
#pragma once

#include "apps/python/interpreter.hpp"

#include <whowins/limits.hpp>

#include <future>

namespace whowins::python {

/// Passes the number of nodes searched since its last call to the user's callback, if not None.
class Progress {
public:
  explicit Progress(py::object callback) : callback_(std::move(callback)) {}

  void report(std::uint64_t nodes) {
    if (!callback_.is_none() && nodes > reported_)
      owned(call_python(PyObject_CallOneArg, callback_.ptr(),
                        py::int_(nodes - std::exchange(reported_, nodes)).ptr()));
  }

  py::handle callback() const { return callback_; }

private:
  py::object callback_;
  std::uint64_t reported_ = 0;
};

/// Returns the result of `work`, which runs on a new thread so that this one can run Python's
/// signal handlers. `work` must touch no Python object. It receives `limits` with a stop flag,
/// which is set if a handler or the progress callback raises an exception.
template <class Work>
auto run_interruptibly(Limits limits, Progress& progress, Work work) {
  std::atomic<bool> stop = false;
  std::atomic<std::uint64_t> nodes = 0;
  limits.stop = &stop;
  limits.on_progress = [&nodes](const Statistics& cost) { nodes = cost.nodes; };
  auto result = std::async(std::launch::async, [&] { return work(limits); });
  struct StopOnExit {
    std::atomic<bool>& stop;
    ~StopOnExit() { stop = true; }
  } const guard{stop};
  for (;;) {
    const std::future_status status = [&result] {
      const WithoutGil released;
      return result.wait_for(std::chrono::milliseconds(20));
    }();
    raise_pending_signal();
    if (status == std::future_status::ready)
      return result.get();
    progress.report(nodes);
  }
}

} // namespace whowins::python
