// The native side of whowins.CanonicalForm.
#include "apps/python/bindings.hpp"
#include "apps/python/interruptible.hpp"
#include "base/platform/limit_scope.hpp"

#include <whowins/canonical_form.hpp>

namespace whowins::python {
namespace {

using Ratio = std::pair<std::int64_t, std::int64_t>;

Ratio ratio_of(Dyadic number) {
  return {number.numerator(), number.denominator()};
}

std::vector<std::pair<Ratio, Ratio>> ratios_of(const std::vector<Thermograph::Point>& wall) {
  std::vector<std::pair<Ratio, Ratio>> points;
  points.reserve(wall.size());
  for (const auto& [value, temperature] : wall)
    points.emplace_back(ratio_of(value), ratio_of(temperature));
  return points;
}

/// Most arithmetic takes less time than starting a thread does. So only what turns out to be long
/// starts again where Ctrl-C can end it, and it finds its results so far remembered.
template <class Work>
auto calculate(Work work) try {
  const LimitScope scope(Deadline::after(std::chrono::milliseconds(20), nullptr), "");
  return work();
} catch (const Interrupted&) {
  Progress silent{py::none()};
  return run_interruptibly({}, silent, [&](const Limits& limits) {
    const LimitScope scope(Deadline(limits.stop), "the calculation was interrupted");
    return work();
  });
}

/// Wraps a function that takes and returns no Python object in `calculate`.
template <class Result, class... Arguments>
auto calculating(Result (*function)(Arguments...)) {
  return [function](Arguments... arguments) {
    return calculate([&] { return function(arguments...); });
  };
}

} // namespace

void bind_forms(py::module_& module) {
  using Form = CanonicalForm;
  using Forms = const std::vector<Form>&;
  py::class_<Form> type(module, "Form", py::is_final());
  const auto method = [&](const char* name, auto function) {
    type.def(name, calculating(+function));
  };
  const auto constructor = [&](const char* name, auto function) {
    type.def_static(name, calculating(+function));
  };
  constructor("of_number", [](std::int64_t numerator, std::int64_t denominator) {
    return Form(Dyadic(numerator, denominator));
  });
  constructor("of_text", [](std::string_view notation) { return Form(notation); });
  constructor("of_options", [](Forms left, Forms right) { return Form(left, right); });
  method("text", [](Form form) { return to_string(form); });
  method("options", [](Form form, int side) { return side == 0 ? form.left() : form.right(); });
  method("outcome", [](Form form) { return to_string(form.outcome()); });
  method("stop", [](Form form, int side) {
    return ratio_of(side == 0 ? form.left_stop() : form.right_stop());
  });
  method("mean", [](Form form) { return ratio_of(form.mean()); });
  method("temperature", [](Form form) { return ratio_of(form.temperature()); });
  method("walls", [](Form form) {
    const Thermograph walls = form.thermograph();
    return std::pair(ratios_of(walls.left), ratios_of(walls.right));
  });
  method("negative", [](Form form) { return -form; });
  method("plus", [](Form a, Form b) { return a + b; });
  method("is_at_most", [](Form a, Form b) { return a <= b; });
  type.def("number", [](Form form) {
    return form.number() ? std::optional(ratio_of(*form.number())) : std::nullopt;
  });
  type.def("equals", [](Form a, Form b) { return a == b; });
  type.def("hash", [](Form form) { return std::hash<Form>()(form); });
}

} // namespace whowins::python
