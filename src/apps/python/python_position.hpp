// Presents a game that is written in Python to the solver. Everything here needs the GIL.
#pragma once

#include "apps/python/position_store.hpp"

#include <whowins/error.hpp>

namespace whowins::python {

/// Thrown if the rules contradict a cached answer. All results for their game must be discarded.
struct RulesChanged : MistakeInRules {
  using MistakeInRules::MistakeInRules;
};

/// Equal positions may list different moves, as mirror images do. So outside a search, where moves
/// are reported to the user, a position holds the object that `play` returned. Within a search it
/// stands for the store's representative, whose moves are cached.
class PythonPosition final : public detail::AnyPosition {
public:
  using Number = PositionStore::Number;

  PythonPosition(PositionStore& store, py::object game);
  PythonPosition(PositionStore& store, Number number)
      : store_(store), number_(number), is_in_search_(true) {}

  Number number() const { return number_; }
  py::handle game() const { return held_.game ? held_.game : facts().game; }
  py::object move(std::uint32_t index) const;

  Traits traits() const override { return store_.rules.traits(); }
  Pointer clone() const override;
  Pointer clone_for_search() const override;
  std::unique_ptr<detail::AnySearch> make_search(detail::Probe probe,
                                                 const detail::ProbeSharing& shared) const override;
  std::unique_ptr<detail::Expander> make_expander(bool splits) const override;
  Verdict verdict() const override { return facts().verdict; }
  detail::Bounds bounds() const override { return store_.bounds(number_); }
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
  Side side() const override { return traits().is_partisan ? Side(number_ % 2) : Side::Left; }
  void set_side(Side side) override;
  std::size_t split(std::vector<Pointer>& parts) const override;
  std::size_t split_after(std::uint32_t move, std::vector<Pointer>& parts) const override;
  // The size of a Python object cannot be measured, so `ProcessWatch` limits the memory as well.
  std::size_t position_bytes(detail::Measure /*measure*/) const override { return sizeof(*this); }
  std::size_t move_bytes(detail::Measure /*measure*/) const override { return sizeof(PyObject*); }
  void audit_kept_answers() const override;
  std::string show() const override { return py::repr(game()); }
  std::string show(std::uint32_t index) const override { return py::repr(move(index)); }

  struct Successor {
    py::object game; ///< Null if it comes from the cache.
    Number number;
    bool keeps_turn;
  };

  /// Like `play`, for a caller that needs no position.
  Successor successor(std::uint32_t move) const;
  /// Like `split_after`. It calls `visit` with each part's number, and with its object if it has
  /// one.
  template <class Visit>
  void for_each_part_after(std::uint32_t move, Visit visit) const;

private:
  PositionStore::Facts& facts() const { return store_.facts(number_); }
  const PositionClass& position_class() const { return store_.rules.class_of(game()); }
  Number with_side(Number number, Side side) const {
    return traits().is_partisan ? number / 2 * 2 + static_cast<Number>(side) : number;
  }
  std::unique_ptr<PythonPosition> copy() const;
  /// The index of a move in `slots`, or `unknown` if it cannot be cached. `first` is this
  /// position's first slot, and is allocated on first use.
  std::uint32_t slot_of(std::uint32_t move, std::uint32_t& first,
                        std::vector<std::uint32_t>& slots) const;
  /// Plays a move by calling the rules, bypassing the cache.
  std::pair<py::object, bool> ask_successor(std::uint32_t index) const;
  bool keeps_turn_in(py::handle next) const;
  /// Makes `position` the one with this number, reusing its allocation if it has one. `game` is
  /// retained only outside a search.
  void assign(Pointer& position, Number number, py::handle game) const;
  py::object parts_of(py::handle whole) const;
  /// Calls the rules for the parts after a move, bypassing the cache.
  py::object ask_parts_after(std::uint32_t index) const;
  bool cache_agrees_with_rules();

  PositionStore& store_;
  Number number_;
  bool is_in_search_ = false;
  mutable HeldObjects held_{&store_.held_objects};
};

template <class Visit>
void PythonPosition::for_each_part_after(std::uint32_t move, Visit visit) const {
  std::vector<Number>& records = store_.parts;
  const std::uint32_t slot = slot_of(move, facts().first_split, store_.splits);
  if (slot != PositionStore::unknown && store_.splits[slot] != PositionStore::unknown) {
    const std::size_t record = store_.splits[slot];
    for (const Number part : std::span(records).subspan(record + 1, records[record]))
      visit(part, py::handle());
    return;
  }
  const py::object parts = ask_parts_after(move);
  const auto count = static_cast<Number>(PyTuple_GET_SIZE(parts.ptr()));
  constexpr std::size_t most_records = std::size_t{1} << 27U; // Further splits are not cached.
  const std::size_t record = records.size();
  const bool caches = slot != PositionStore::unknown && record + count < most_records;
  if (caches)
    records.push_back(count);
  for (Number place = 0; place < count; ++place) {
    const py::handle part = PyTuple_GET_ITEM(parts.ptr(), place);
    const Number number = store_.intern(part);
    if (caches)
      records.push_back(number);
    visit(number, part);
  }
  if (caches)
    store_.splits[slot] = static_cast<std::uint32_t>(record);
}

} // namespace whowins::python
