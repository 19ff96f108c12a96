// The classes and functions of the package's Python half that the native half uses.
#pragma once

#include "apps/python/interpreter.hpp"

#include <whowins/limits.hpp>
#include <whowins/verdict.hpp>

#include <vector>

namespace whowins::python {

/// Makes instances of a Python class that has `__slots__`, by filling those. Calling its `__init__`
/// would take longer than a small question does.
class InstanceMaker {
public:
  InstanceMaker(py::object type, std::initializer_list<const char*> slots);

  /// The values are in the order of the slots.
  py::object operator()(std::initializer_list<py::handle> values) const;

private:
  py::object type_;
  std::vector<py::object> descriptors_;
};

struct Package {
  /// Imports them. It must not be called while the package itself is being imported.
  Package();

  py::handle verdict(Verdict given) const { return verdicts[static_cast<std::size_t>(given)]; }
  py::object statistics(const Statistics& cost) const;

  std::vector<py::object> verdicts;
  py::object statistics_type;
  py::object sum;
  py::object is_plain;
  py::object needs_arguments;
  py::object compile_rule;
  py::object watch_variables;
  InstanceMaker solution;
  InstanceMaker row;
};

const Package& package();

inline py::object text_or_none(std::string_view text) {
  return text.empty() ? py::object(py::none()) : py::str(text);
}

} // namespace whowins::python
