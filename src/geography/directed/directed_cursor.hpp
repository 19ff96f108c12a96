#pragma once

#include "geography/directed/arc_position.hpp"
#include "geography/snapshot.hpp"

namespace whowins::geography {

/// The cursor with which the proof-number search walks directed geography. It reduces the position
/// after every move. The root must be reduced already, and a move is the number of one of its arcs.
class DirectedCursor final : public GraphCursor {
public:
  explicit DirectedCursor(ArcPosition root) : position_(std::move(root)) {}

  const ArcPosition& position() const { return position_; }

  std::unique_ptr<PortableCursor> copy() const override {
    return std::make_unique<DirectedCursor>(*this);
  }
  Key key() override { return position_.key(); }
  void expand(std::vector<Child>& children) override;
  void play(std::uint32_t move) override { advance(move, nullptr); }
  void undo() override;
  std::size_t bytes() const override {
    return path_.size() * sizeof(ArcPosition::Mark) + position_.bytes();
  }

  void legal_moves(std::vector<std::uint32_t>& moves) const override;
  Edge edge(std::uint32_t move) const override { return position_.edge(move); }
  void play_and_write(std::uint32_t move, proof::Script& script) override {
    advance(move, &script);
  }
  bool conclude(Verdict verdict, proof::Script& script) override;

  Snapshot snapshot() const override { return position_.snapshot(); }
  MoveName name(std::uint32_t move) const override { return position_.named_edge(move).ends(); }

private:
  Child make_child(EdgeId arc);
  void advance(EdgeId arc, proof::Script* script);

  ArcPosition position_;
  ArcPosition::Finding finding_; ///< What `reduce` found after the last move.
  std::vector<ArcPosition::Mark> path_;
};

} // namespace whowins::geography
