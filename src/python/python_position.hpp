// Presents a game that is written in Python to the solver. All of it needs the GIL.
#pragma once

#include "python/process_watch.hpp"

#include <whowins/detail/any_position.hpp>

#include <deque>

namespace whowins::python {

/// Gives each distinct position a number, which serves as its encoding. It keeps the positions, so
/// that they are told apart by `==` and never by a hash alone. Positions of different classes are
/// always distinct, although named tuples would compare equal.
class PositionNumbers {
public:
  struct Class {
    py::handle type;
    py::dict numbers;
    bool has_verdict;
    bool has_estimate;
    bool has_parts;
  };

  /// What need be asked of a position only once.
  struct Facts {
    static constexpr std::uint32_t uncounted = UINT32_MAX;
    std::uint32_t move_count = uncounted;
    Verdict verdict = Verdict::Unknown;
  };

  struct Numbered {
    py::object game{};
    const Class* type = nullptr;
    std::size_t number = 0;
    py::object moves{}; ///< A tuple, once they have been listed.
  };

  /// In a sum or in misère play, a `verdict()` would have no meaning.
  PositionNumbers(bool allows_verdicts, std::size_t memory)
      : allows_verdicts_(allows_verdicts), watch_(memory) {}

  /// The answer may be put into Python's terms whatever the limits.
  void stop_watching() { watch_.stop(); }
  Numbered number(py::object game);
  Facts& facts(const Numbered& position) { return facts_[position.number]; }

  py::object play(const Numbered& position, std::uint32_t move) const;
  std::uint32_t list_moves(Numbered& position);

private:
  const Class& class_of(py::handle game);
  Verdict verdict_of(py::handle game) const;

  std::deque<Class> classes_;
  std::vector<Facts> facts_;
  py::int_ next_number_{0};
  bool allows_verdicts_;
  ProcessWatch watch_;
  py::str moves_name_ = py::reinterpret_steal<py::str>(PyUnicode_InternFromString("moves"));
  py::str play_name_ = py::reinterpret_steal<py::str>(PyUnicode_InternFromString("play"));
  py::str verdict_name_ = py::reinterpret_steal<py::str>(PyUnicode_InternFromString("verdict"));
};

/// A call into Python costs far more than the search does, so each child is made only once.
class PythonPosition final : public detail::AnyPosition {
public:
  using Numbered = PositionNumbers::Numbered;

  PythonPosition(PositionNumbers& numbers, Numbered position)
      : numbers_(numbers), self_(std::move(position)) {}

  py::object move(std::uint32_t index) const;

  Traits traits() const override;
  Pointer clone() const override { return std::make_unique<PythonPosition>(numbers_, self_); }
  Verdict verdict() const override { return numbers_.facts(self_).verdict; }
  void encode(Encoder& out) const override { out << self_.number; }
  detail::Key key(Encoder& /*scratch*/) const override { return key_of(self_); }
  std::uint32_t list_moves() override;
  void play(std::uint32_t move, Pointer& next) const override { reset(next, child(move)); }
  std::uint64_t code_of(std::uint32_t move) const override;
  Glance glance(std::uint32_t move, Encoder& scratch) override;
  std::uint32_t count_replies(std::uint32_t move) override;
  int estimate(std::uint32_t move) override;
  std::size_t split(std::vector<Pointer>& parts) const override;

private:
  static detail::Key key_of(const Numbered& position);
  Numbered& child(std::uint32_t move) const;
  void reset(Pointer& position, Numbered game) const;

  PositionNumbers& numbers_;
  Numbered self_;
  mutable std::vector<Numbered> children_;
};

} // namespace whowins::python
