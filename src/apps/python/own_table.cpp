// The native side of whowins.table.
#include "apps/python/workspace.hpp"

#include <whowins/table.hpp>

namespace whowins::python {
namespace {

class OwnTable : public Workspace {
public:
  using Workspace::Workspace;

  /// Returns the size, the stop reason and the statistics.
  py::tuple fill(const py::list& starts, const py::dict& functions, bool is_partisan,
                 bool is_plain) {
    const ExclusiveUse use(*this);
    if (!starts.empty())
      store_ = new_store(starts[0], functions, is_partisan);
    if (store_ && !is_plain)
      store_->rules.distrust_equality();
    use.within_limits([&] {
      table_.fill([&](std::size_t index) {
        return index < starts.size() ? start_at(starts[index]) : nullptr;
      });
    });
    count_nodes(table_.statistics().nodes);
    return py::make_tuple(table_.size(), to_string(table_.stop_reason()),
                          fields_of(table_.statistics()));
  }

  py::list positions() const {
    py::list all;
    for (std::size_t index = 0; index < table_.size(); ++index)
      all.append(static_cast<const PythonPosition&>(table_.position(index)).game());
    return all;
  }

  /// The fields of Python's `Row`, or None if the table lacks the position. A tuple is used for
  /// speed, since a program may read millions of rows.
  py::object row(py::handle game) {
    const auto number = store_ ? store_->find(game) : std::nullopt;
    const auto index = number ? table_.find(PythonPosition(*store_, *number)) : std::nullopt;
    if (!index)
      return py::none();
    const Row<std::uint32_t> row = table_.row(*index);
    return py::make_tuple(static_cast<int>(row.verdict), row.length, row.grundy, row.value,
                          row.grundy_missing.empty() ? py::object(py::none())
                                                     : py::str(row.grundy_missing));
  }

  py::object best_move(const py::object& game) {
    PythonPosition position(*store_, game);
    const std::optional<std::uint32_t> move = table_.best_move(position);
    return move ? position.move(*move) : py::none();
  }

  void visit_references(const VisitReference& visit) const {
    visit(callback());
    if (store_ && !is_busy())
      store_->visit_references(visit);
  }

private:
  detail::AnyPosition::Pointer start_at(const py::object& game) {
    if (store_->rules.traits().has_gain && !store_->rules.class_of(game).gain)
      throw py::value_error(
          "the starts of a table must be of one game, but the first has gain(), and " +
          class_name(game) + " has none");
    return std::make_unique<PythonPosition>(*store_, game);
  }

  std::unique_ptr<PositionStore> store_; ///< Null if there is no start.
  detail::AnyTable table_{limits(), setup()};
};

} // namespace

void bind_own_table(py::module_& module) {
  bind_workspace<OwnTable>(module, "Table")
      .def("fill", &OwnTable::fill)
      .def("positions", &OwnTable::positions)
      .def("row", &OwnTable::row)
      .def("best_move", &OwnTable::best_move);
}

} // namespace whowins::python
