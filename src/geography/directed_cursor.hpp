#pragma once

#include "geography/arc_position.hpp"

namespace whowins::geography {

/// Directed geography for the search. A move is an arc of the root, which must be reduced.
class DirectedCursor final : public Cursor {
public:
  explicit DirectedCursor(ArcPosition root) : position_(std::move(root)) {}

  const ArcPosition& position() const { return position_; }

  std::unique_ptr<Cursor> clone() const override { return std::make_unique<DirectedCursor>(*this); }
  Key key() override { return position_.key(); }
  void expand(std::vector<Child>& children) override;
  void play(std::uint32_t move) override;
  void undo() override;
  std::size_t path_bytes() const override {
    return path_.size() * sizeof(ArcPosition::Mark) + position_.changes_bytes();
  }

private:
  Child describe(EdgeId arc);

  ArcPosition position_;
  std::vector<ArcPosition::Mark> path_;
};

} // namespace whowins::geography
