// A game whose one rule is compiled by Numba. The solver sees it as it sees a plain function in
// C++.
#include "apps/python/compiled_function.hpp"
#include "apps/python/own_game.hpp"
#include "apps/python/package.hpp"

#include <whowins/solve.hpp>

namespace whowins::python {
namespace {

/// A class of the user's may bring rules of its own, such as `verdict`, even if it is a tuple.
bool is_built_in(py::handle position) {
  const auto is_leaf = [](py::handle object) {
    return PyType_HasFeature(Py_TYPE(object.ptr()), Py_TPFLAGS_HEAPTYPE) == 0 &&
           !PyBool_Check(object.ptr());
  };
  if (!PyTuple_CheckExact(position.ptr()))
    return is_leaf(position);
  return std::ranges::all_of(std::span(PySequence_Fast_ITEMS(position.ptr()), py::len(position)),
                             is_leaf);
}

template <class Value, bool ListsParts>
class CompiledGame final : public OwnGame {
  using Function = CompiledFunction<Value, ListsParts>;
  using G = std::conditional_t<ListsParts, PlainSum<Value, Function>, Plain<Value, Function>>;
  using Position = detail::TypedPosition<G>;
  using Rows = detail::ValueExpander<G>;

public:
  /// `rule` is a `CompiledRule` of _compiled.py. It owns the code.
  CompiledGame(py::object rule, std::size_t width)
      : rule_(std::move(rule)),
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Numba gives the address as an integer.
        function_{reinterpret_cast<typename Function::Wrapper*>(
                      rule_.attr("address").cast<std::uintptr_t>()),
                  {width},
                  py::object(rule_.attr("function"))} {}

  bool is_compiled() const override { return true; }
  bool starts_like(py::handle position) const override {
    return is_built_in(position) && function_.codec.from_python(position).has_value();
  }
  // `recompile` replaces all the code of a function.
  bool has_current_rules() const override {
    bool is_kept = false;
    for (const auto [signature, code] : overloads_)
      is_kept = is_kept || code.is(code_);
    return is_kept;
  }
  detail::AnyPosition::Pointer position_of(py::handle position) override {
    return std::make_unique<Position>(
        G::of(function_.codec.from_python(position).value(), &function_));
  }
  py::object move_of(const detail::AnyPosition& position, std::uint32_t move) const override {
    const typename G::Move made = static_cast<const Position&>(position).move(move);
    if constexpr (ListsParts) {
      py::list parts;
      for (const Value& part : made)
        parts.append(function_.codec.to_python(part));
      return py::tuple(parts);
    } else {
      return function_.codec.to_python(made);
    }
  }

  std::unique_ptr<detail::Expander> make_expander(bool splits) override {
    return std::make_unique<Rows>(&function_, splits);
  }
  void add_starts(const py::list& starts, detail::Expander& rows) override {
    for (const py::handle start : starts)
      static_cast<Rows&>(rows).add_value(function_.codec.from_python(start).value());
  }
  Index find(py::handle position, const detail::Expander& rows) const override {
    const std::optional<Value> value = function_.codec.from_python(position);
    return value ? static_cast<const Rows&>(rows).find_value(*value) : Rows::none;
  }
  py::object position_at(Index index, const detail::Expander& rows) const override {
    return function_.codec.to_python(static_cast<const Rows&>(rows).at(index));
  }

  void visit_references(const VisitReference& visit) const override {
    visit(rule_);
    visit(overloads_);
    visit(code_);
  }

private:
  py::object rule_;
  py::dict overloads_ = rule_.attr("function").attr("overloads");
  py::object code_ = rule_.attr("code");
  Function function_;
};

template <class Value>
std::unique_ptr<OwnGame> game_on(const py::object& rule, std::size_t width, bool lists_parts) {
  if (lists_parts)
    return std::make_unique<CompiledGame<Value, true>>(rule, width);
  return std::make_unique<CompiledGame<Value, false>>(rule, width);
}

// Short tuples are held without the heap.
std::unique_ptr<OwnGame> game_of(const py::object& rule, bool lists_parts) {
  constexpr std::size_t most_in_array = 4;
  if (rule.attr("width").is_none())
    return game_on<Word>(rule, 1, lists_parts);
  const auto width = rule.attr("width").cast<std::size_t>();
  return width <= most_in_array ? game_on<std::array<Word, most_in_array>>(rule, width, lists_parts)
                                : game_on<std::vector<Word>>(rule, width, lists_parts);
}

} // namespace

// Checking each start in Python would take longer than solving it. So Python sees the first, and
// any that is unlike it.
std::unique_ptr<OwnGame> compiled_game(const py::list& starts, const py::dict& functions) {
  const py::object rule = package().compile_rule(py::make_tuple(starts[0]), functions);
  if (rule.is_none())
    return nullptr;
  std::unique_ptr<OwnGame> game = game_of(rule, functions.contains("splits"));
  for (const py::handle start : starts)
    if (!game->starts_like(start)) {
      package().compile_rule(py::make_tuple(starts[0], start), functions); // It says why not.
      return nullptr;
    }
  return game;
}

} // namespace whowins::python
