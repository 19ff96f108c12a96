#include "apps/python/bindings.hpp"

#include <whowins/error.hpp>

#include <system_error>

namespace whowins::python {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature.
void translate(std::exception_ptr failure) {
  const auto raise = [](const py::object& error) {
    PyErr_SetObject(py::type::handle_of(error).ptr(), error.ptr());
  };
  try {
    if (failure)
      std::rethrow_exception(failure);
  } catch (const InputError& error) {
    raise(py::module_::import("whowins._errors")
              .attr("input_error")(text_of(error.option()), text_of(error.file()),
                                   error.place().line, text_of(error.cause())));
  } catch (const MistakeInRules& error) {
    raise(py::module_::import("whowins._errors").attr("MistakeInRules")(text_of(error.what())));
  } catch (const Interrupted& error) {
    raise(py::handle(PyExc_TimeoutError)(text_of(error.what())));
  } catch (const std::system_error& error) {
    raise(py::handle(PyExc_OSError)(error.code().value(), text_of(error.what())));
  }
}

} // namespace
} // namespace whowins::python

PYBIND11_MODULE(_native, module) { // NOLINT
  using namespace whowins::python;
  py::register_local_exception_translator(translate);
  module.attr("version") = WHOWINS_VERSION;
  bind_graphs(module);
  bind_built_in_games(module);
  bind_forms(module);
  bind_own_solver(module);
  bind_own_table(module);
}
