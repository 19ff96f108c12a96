// Presents a game that is written in Python to the solver. All of it needs the GIL.
#pragma once

#include "apps/python/position_store.hpp"

#include <whowins/error.hpp>

namespace whowins::python {

/// The rules no longer give what they gave, so all that was learnt of their game is worthless.
struct RulesChanged : MistakeInRules {
  using MistakeInRules::MistakeInRules;
};

/// Equal positions may list other moves, as mirror images do. So outside a search each position is
/// the very object that `play` gave, and within one it is the first that was equal to that.
class PythonPosition final : public detail::AnyPosition {
public:
  using Number = PositionStore::Number;

  PythonPosition(PositionStore& store, py::object game);
  PythonPosition(PositionStore& store, Number number)
      : store_(store), number_(number), is_in_search_(true) {}

  py::handle game() const { return held_.game ? held_.game : facts().game; }
  py::object move(std::uint32_t index) const;

  Traits traits() const override { return store_.rules.traits(); }
  Pointer clone() const override;
  Pointer clone_for_search() const override;
  std::unique_ptr<detail::AnySearch> make_search(detail::Probe probe,
                                                 const detail::ProbeSharing& shared) const override;
  Verdict verdict() const override { return facts().verdict; }
  void encode(Encoder& out) const override { out << number_; }
  detail::Key key(Encoder& /*scratch*/) const override {
    return detail::key_of(std::array<std::uint64_t, 1>{number_});
  }
  int estimate() const override;
  std::uint32_t count_replies() override { return list_moves(); }
  std::uint32_t list_moves() override;
  bool play(std::uint32_t move, Pointer& next) const override;
  detail::Score gain(std::uint32_t index) const override;
  std::uint64_t move_hash(std::uint32_t index) const override;
  std::size_t split(std::vector<Pointer>& parts) const override;
  std::size_t split_after(std::uint32_t move, std::vector<Pointer>& parts) const override;
  // The size of a Python object cannot be seen, so the store watches the process's memory too.
  std::size_t position_bytes(detail::Measure /*measure*/) const override { return sizeof(*this); }
  std::size_t move_bytes(detail::Measure /*measure*/) const override { return sizeof(PyObject*); }
  void audit_kept_answers() const override;
  std::string show() const override { return py::repr(game()); }
  std::string show(std::uint32_t index) const override { return py::repr(move(index)); }

private:
  struct Played {
    py::object game;
    bool keeps_turn;
  };

  PositionStore::Facts& facts() const { return store_.facts(number_); }
  const Kind& kind() const { return held_.game ? store_.rules.kind_of(held_.game) : *facts().kind; }
  std::unique_ptr<PythonPosition> copy() const;
  /// Where the store keeps something for a move of this position, or `unknown`.
  std::uint32_t place_of(std::uint32_t move, std::uint32_t& first,
                         std::vector<std::uint32_t>& places) const;
  Played played(std::uint32_t index) const;
  bool keeps_turn_in(py::handle next) const;
  void become(Pointer& position, Number number, py::object game = {}) const;
  std::size_t split(const py::object& whole, std::vector<Pointer>& parts) const;
  bool agrees_with_rules();

  PositionStore& store_;
  Number number_;
  bool is_in_search_ = false;
  mutable HeldObjects held_{&store_.ring};
};

} // namespace whowins::python
