// The native side of whowins.table.
#include "apps/python/workspace.hpp"

#include <whowins/detail/any_table.hpp>

namespace whowins::python {
namespace {

class OwnTable : public Workspace {
public:
  using Workspace::Workspace;

  /// Returns the size, the stop reason and the statistics.
  py::tuple fill(const py::list& starts, const py::dict& functions, bool is_partisan) {
    const ExclusiveUse use(*this);
    if (!starts.empty()) {
      game_ = new_game(starts, functions, is_partisan, Purpose::Tabulate);
      table_ = {limits_for(*game_), setup()};
      const auto first = game_->position_of(starts[0]);
      const auto last = game_->position_of(starts[starts.size() - 1]);
      within_limits(*game_, [&] {
        table_.fill({*first, *last, [&](bool splits) { return game_->make_expander(splits); },
                     [&](detail::Expander& rows) {
                       const WithGil gil;
                       game_->add_starts(starts, rows);
                     }});
      });
    }
    count_nodes(table_.statistics().nodes);
    return py::make_tuple(table_.size(), to_string(table_.stop_reason()),
                          package().statistics(table_.statistics()));
  }

  py::list positions() const {
    py::list all;
    for (OwnGame::Index index = 0; index < table_.size(); ++index)
      all.append(game_->position_at(index, *table_.expander()));
    return all;
  }

  bool contains(py::handle position) const { return find(position) != detail::Expander::none; }

  /// Makes Python's `Row`, which holds `self`.
  py::object row(py::handle self, py::handle position) const {
    const OwnGame::Index index = find(position);
    if (index == detail::Expander::none && table_.stop_reason() == StopReason::None) {
      PyErr_SetObject(PyExc_KeyError, py::make_tuple(position).ptr());
      throw py::error_already_set();
    }
    const Row<std::uint32_t> row = table_.row(index);
    return package().row({package().verdict(row.verdict), py::cast(row.length),
                          py::cast(row.grundy), py::cast(row.value),
                          text_or_none(row.grundy_missing), self, position});
  }

  py::object best_move(py::handle position) {
    const OwnGame::Index index = find(position);
    if (!table_.row(index).best_move)
      return py::none();
    const detail::AnyPosition::Pointer asked = game_->position_of(position);
    const std::optional<std::uint32_t> move = table_.best_move(index, *asked);
    return move ? game_->move_of(*asked, *move) : py::none();
  }

  void visit_references(const VisitReference& visit) const {
    visit(callback());
    if (game_ && !is_busy())
      game_->visit_references(visit);
  }

private:
  OwnGame::Index find(py::handle position) const {
    return table_.size() > 0 ? game_->find(position, *table_.expander()) : detail::Expander::none;
  }

  std::unique_ptr<OwnGame> game_; ///< Null if there is no start.
  detail::AnyTable table_{{}, {}};
};

/// `Table.row`. A program may read millions of rows, and pybind11 takes longer to pass on a call
/// than this takes to answer it.
PyObject* read_row(PyObject* self, PyObject* position) try {
  return native_of<OwnTable>(self)->row(self, position).release().ptr();
} catch (py::error_already_set& error) {
  error.restore();
  return nullptr;
} catch (const std::exception& error) {
  PyErr_SetString(PyExc_RuntimeError, error.what());
  return nullptr;
}

} // namespace

void bind_own_table(py::module_& module) {
  static PyMethodDef row{"row", read_row, METH_O, nullptr};
  const py::object table = bind_workspace<OwnTable>(module, "Table")
                               .def("fill", &OwnTable::fill)
                               .def("positions", &OwnTable::positions)
                               .def("contains", &OwnTable::contains)
                               .def("best_move", &OwnTable::best_move);
  table.attr("row") = owned(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(table.ptr()), &row));
}

} // namespace whowins::python
