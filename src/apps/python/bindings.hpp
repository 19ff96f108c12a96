// The parts of the module whowins._native. python/whowins/_native.pyi gives their types.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

namespace whowins::python {

namespace py = pybind11;

void bind_graphs(py::module_& module);
void bind_built_in_games(py::module_& module);
void bind_forms(py::module_& module);
void bind_own_solver(py::module_& module);
void bind_own_table(py::module_& module);

/// Decodes UTF-8 and replaces invalid bytes, since a name from a file may contain any.
inline py::str text_of(std::string_view bytes) {
  return py::reinterpret_steal<py::str>(
      // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given.
      PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace"));
}

} // namespace whowins::python
