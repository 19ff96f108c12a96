#include "apps/python/package.hpp"

#include <array>
#include <cassert>

namespace whowins::python {
namespace {

py::object imported(const char* module, const char* name) {
  return py::module_::import(module).attr(name);
}

} // namespace

InstanceMaker::InstanceMaker(py::object type, std::initializer_list<const char*> slots)
    : type_(std::move(type)) {
  for (const char* const name : slots)
    descriptors_.push_back(type_.attr(name));
}

// A slot's own descriptor passes over the `__setattr__` with which a frozen class refuses changes.
py::object InstanceMaker::operator()(std::initializer_list<py::handle> values) const {
  assert(values.size() == descriptors_.size());
  auto* const type = reinterpret_cast<PyTypeObject*>(type_.ptr());
  py::object instance = owned(call_python(type->tp_alloc, type, 0));
  for (auto next = descriptors_.begin(); const py::handle value : values)
    if (PyObject* const slot = (next++)->ptr();
        Py_TYPE(slot)->tp_descr_set(slot, instance.ptr(), value.ptr()) != 0)
      throw py::error_already_set();
  return instance;
}

Package::Package()
    : statistics_type(imported("whowins", "Statistics")), sum(imported("whowins._sums", "Sum")),
      is_plain(imported("whowins._rules", "is_plain")),
      needs_arguments(imported("whowins._rules", "needs_arguments")),
      compile_rule(imported("whowins._compiled", "compile_rule")),
      watch_variables(imported("whowins._variables", "watch_variables")),
      solution(imported("whowins", "Solution"),
               {"verdict", "best_move", "guess", "moves", "line", "grundy", "stop_reason",
                "statistics", "value", "length", "line_is_best", "grundy_missing", "move_values"}),
      row(imported("whowins", "Row"),
          {"verdict", "length", "grundy", "value", "grundy_missing", "_table", "_game"}) {
  for (const Verdict each : {Verdict::Unknown, Verdict::Win, Verdict::Lose, Verdict::Draw})
    verdicts.push_back(imported("whowins", "Verdict")(to_string(each)));
}

// This is what `tuple.__new__` does for a named tuple, whose own `__new__` is written in Python.
py::object Package::statistics(const Statistics& cost) const {
  const std::array<py::object, 4> fields{py::int_(cost.nodes), py::float_(cost.seconds),
                                         py::int_(cost.table_bytes), py::int_(cost.threads)};
  auto* const type = reinterpret_cast<PyTypeObject*>(statistics_type.ptr());
  py::object tuple = owned(call_python(type->tp_alloc, type, std::ssize(fields)));
  for (Py_ssize_t place = 0; const py::object& field : fields)
    PyTuple_SET_ITEM(tuple.ptr(), place++, field.inc_ref().ptr());
  return tuple;
}

// It is never destroyed, since that would come after the interpreter has gone. And it has no guard
// against other threads, since an import can release the GIL, and a guard could then deadlock.
const Package& package() {
  static const Package* made = nullptr;
  if (made == nullptr)
    made = new Package(); // NOLINT(cppcoreguidelines-owning-memory)
  return *made;
}

} // namespace whowins::python
