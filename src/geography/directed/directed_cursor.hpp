#pragma once

#include "geography/directed/arc_position.hpp"
#include "geography/snapshot.hpp"

namespace whowins::geography {

/// Directed geography for the search. A move is an arc of the root, which must be reduced.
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
  Child describe(EdgeId arc);
  void advance(EdgeId arc, proof::Script* script);

  ArcPosition position_;
  ArcPosition::Finding finding_; ///< After the last move played.
  std::vector<ArcPosition::Mark> path_;
};

} // namespace whowins::geography
