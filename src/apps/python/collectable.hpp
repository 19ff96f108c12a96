// Lets Python's garbage collector free a native object that is part of a reference cycle.
#pragma once

#include "apps/python/interpreter.hpp"

#include <functional>

namespace whowins::python {

/// A callback that must be called once for each reference that a native object owns. It ignores
/// null handles.
using VisitReference = std::function<void(py::handle)>;

/// The native object within an instance of its class, or null until it is constructed.
template <class Native>
Native* native_of(py::handle self) {
  const auto native = reinterpret_cast<py::detail::instance*>(self.ptr())->get_value_and_holder();
  return native.holder_constructed() ? native.value_ptr<Native>() : nullptr;
}

/// Returns the argument of `py::class_` that lets the collector traverse `Native`, a final class
/// with the member `visit_references`. No `tp_clear` is needed, since every cycle through such an
/// object also passes through its wrapper in Python.
template <class Native>
py::custom_type_setup collectable() {
  return py::custom_type_setup([](PyHeapTypeObject* heap_type) {
    PyTypeObject& type = heap_type->ht_type;
    type.tp_flags |= Py_TPFLAGS_HAVE_GC;
    type.tp_traverse = [](PyObject* self, visitproc visit_object, void* argument) {
      int result = 0;
      const VisitReference visit = [&](py::handle reference) {
        result = result == 0 && reference ? visit_object(reference.ptr(), argument) : result;
      };
      visit(py::type::handle_of(self));
      if (const Native* const native = native_of<Native>(self))
        native->visit_references(visit);
      return result;
    };
    // A destructor can start a collection, which must not see the half-destroyed object.
    type.tp_dealloc = [](PyObject* self) {
      PyObject_GC_UnTrack(self);
      Py_TYPE(self)->tp_base->tp_dealloc(self);
    };
  });
}

} // namespace whowins::python
