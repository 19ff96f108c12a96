// Native work as Python expects it: without the GIL, and ended by Ctrl-C.
#pragma once

#include "apps/python/interpreter.hpp"

#include <whowins/limits.hpp>

#include <future>

namespace whowins::python {

/// Tells the user's callback, which may be None, of the nodes that are new since its last call.
class Progress {
public:
  explicit Progress(py::object callback) : callback_(std::move(callback)) {}

  void reach(std::uint64_t nodes) {
    if (!callback_.is_none() && nodes > told_)
      owned(call_python(PyObject_CallOneArg, callback_.ptr(),
                        py::int_(nodes - std::exchange(told_, nodes)).ptr()));
  }

  py::handle callback() const { return callback_; }

private:
  py::object callback_;
  std::uint64_t told_ = 0;
};

/// Python runs signal handlers only on its own thread, so `work` gets another, and must touch no
/// Python object. Its limits are `limits` with a stop flag, which any exception here sets.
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
    progress.reach(nodes);
  }
}

} // namespace whowins::python
