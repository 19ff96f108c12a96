// Presents a game that is written in Python to the solver. All of it needs the GIL.
#pragma once

#include "python/position_store.hpp"

#include <whowins/detail/any_position.hpp>

namespace whowins::python {

/// Equal positions may list other moves, as mirror images do. So outside a search each position is
/// the very object that `play` gave, and within one it is the first that was equal to that.
class PythonPosition final : public detail::AnyPosition {
public:
  using Number = PositionStore::Number;

  /// What the question has found out about the root's class.
  struct Context {
    PositionStore& store;
    Traits traits{};
  };

  PythonPosition(Context& context, py::object game, const Kind& kind);
  PythonPosition(Context& context, Number number)
      : context_(&context), number_(number), is_in_search_(true) {}

  py::handle game() const { return game_ ? game_ : facts().game; }
  py::object move(std::uint32_t index) const;

  Traits traits() const override { return context_->traits; }
  Pointer clone() const override;
  Pointer clone_for_search() const override;
  std::unique_ptr<detail::AnySearch> make_search(detail::Probe probe,
                                                 const detail::SharedState& shared) const override;
  Verdict verdict() const override { return facts().verdict; }
  void encode(Encoder& out) const override { out << number_; }
  detail::Key key(Encoder& /*scratch*/) const override {
    return detail::key_of(std::array<std::uint64_t, 1>{number_});
  }
  std::uint64_t player() const override { return facts().player; }
  int estimate() const override;
  std::uint32_t count_replies() override { return list_moves(); }
  std::uint32_t list_moves() override;
  void play(std::uint32_t move, Pointer& next) const override;
  detail::Score gain(std::uint32_t index) const override;
  std::uint64_t code_of(std::uint32_t index) const override;
  std::size_t split(std::vector<Pointer>& parts) const override;
  std::size_t split_after(std::uint32_t move, std::vector<Pointer>& parts) const override;
  std::string show() const override { return py::repr(game()); }
  std::string show(std::uint32_t index) const override { return py::repr(move(index)); }

private:
  PositionStore& store() const { return context_->store; }
  PositionStore::Facts& facts() const { return store().facts(number_); }
  const Kind& kind() const { return *facts().kind; }
  /// Where the store keeps something for a move of this position, or `unknown`.
  std::uint32_t place_of(std::uint32_t move, std::uint32_t& first,
                         std::vector<std::uint32_t>& places) const;
  py::object played(std::uint32_t index) const;
  void become(Pointer& position, Number number, py::object game = {}) const;
  std::size_t split(const py::object& whole, std::vector<Pointer>& parts) const;

  Context* context_;
  Number number_;
  bool is_in_search_ = false;
  py::object game_{};          ///< Null if it is the one that the store has.
  mutable py::object moves_{}; ///< A tuple, once they have been listed.
};

} // namespace whowins::python
