// Lets Python's collector free a native object that is part of a cycle of references.
#pragma once

#include "apps/python/interpreter.hpp"

#include <functional>

namespace whowins::python {

/// Is shown each reference that a native object owns, once. It passes over a null one.
using ShowReference = std::function<void(py::handle)>;

/// For the `py::class_` of a final class with the member `show_references`. The collector need not
/// clear such an object, since every cycle through it also passes through its wrapper in Python.
template <class Native>
py::custom_type_setup collectable() {
  return py::custom_type_setup([](PyHeapTypeObject* heap_type) {
    PyTypeObject& type = heap_type->ht_type;
    type.tp_flags |= Py_TPFLAGS_HAVE_GC;
    type.tp_traverse = [](PyObject* self, visitproc visit, void* argument) {
      int result = 0;
      const ShowReference show = [&](py::handle reference) {
        result = result == 0 && reference ? visit(reference.ptr(), argument) : result;
      };
      show(py::type::handle_of(self));
      const auto native = reinterpret_cast<py::detail::instance*>(self)->get_value_and_holder();
      if (native.holder_constructed())
        native.value_ptr<Native>()->show_references(show);
      return result;
    };
    // A destructor can start a collection, which must not see the half destroyed object.
    type.tp_dealloc = [](PyObject* self) {
      PyObject_GC_UnTrack(self);
      Py_TYPE(self)->tp_base->tp_dealloc(self);
    };
  });
}

} // namespace whowins::python
