// Calls into the interpreter that stay safe while it shuts down.
#pragma once

#include <pybind11/pybind11.h>

#include <thread>

namespace whowins::python {

namespace py = pybind11;

/// Calls a function of Python's C API that may wait for the GIL. Once the interpreter is exiting,
/// that wait ends a daemon thread by unwinding its stack, and the callers' destructors would run
/// without the GIL, or abort. So the thread sleeps here until the process ends instead.
template <class Function, class... Arguments>
auto call_python(Function function, Arguments... arguments) try {
  return function(arguments...);
} catch (...) {
  for (;;)
    std::this_thread::sleep_for(std::chrono::hours(1));
}

/// Takes ownership of a new reference, or throws the pending Python error if it is null.
inline py::object owned(PyObject* result) {
  if (result == nullptr)
    throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

inline bool equals(py::handle one, py::handle other) {
  const int result = call_python(PyObject_RichCompareBool, one.ptr(), other.ptr(), Py_EQ);
  if (result < 0)
    throw py::error_already_set();
  return result != 0;
}

/// For any thread, whether it holds the GIL or not.
class WithGil {
public:
  WithGil() = default;
  ~WithGil() { PyGILState_Release(state_); }
  WithGil(const WithGil&) = delete;
  WithGil& operator=(const WithGil&) = delete;

private:
  PyGILState_STATE state_ = call_python(PyGILState_Ensure);
};

class WithoutGil {
public:
  WithoutGil() = default;
  ~WithoutGil() { call_python(PyEval_RestoreThread, state_); }
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;

private:
  PyThreadState* state_ = PyEval_SaveThread();
};

inline void raise_pending_signal() {
  if (PyErr_CheckSignals() != 0)
    throw py::error_already_set();
}

} // namespace whowins::python
