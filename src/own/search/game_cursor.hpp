#pragma once

#include "own/search/probe_search.hpp"

namespace whowins::own {

/// The question whether a position is worth `need`, which is 1 for a win and 0 for a draw. The
/// engine answers it with a `ProbeSearch`. It is a cursor so that a cluster can walk it too, which
/// is done only for games whose players always move in turn.
class GameCursor final : public search::PortableCursor {
public:
  /// With `known`, children that those tables settle are reported as decided.
  GameCursor(const AnyPosition& root, bool misere, Score need, const BoundsTables* known = nullptr);

  /// A cluster and a checkpoint store one verdict for a key, so the need must be part of the key.
  /// This is what is mixed in for it.
  static Key salt(const AnyPosition& game, Score need);
  /// Stores a verdict that came with such a key as bounds. The key does not show which need it is
  /// for, so it is stored once for each salt. The wrong salts give keys that no position has.
  static void learn_salted(Key key, Verdict verdict, std::uint32_t work, bool may_draw,
                           search::Engine& engine);

  std::unique_ptr<PortableCursor> copy() const override;
  Key key() override;
  void expand(std::vector<Child>& children) override;
  void play(std::uint32_t move) override;
  void undo() override { path_.pop_back(); }
  std::size_t bytes() const override {
    return path_.size() * here().position_bytes(detail::Measure::Estimate);
  }
  std::unique_ptr<search::Search> make_search(search::Engine& engine) const override;
  void learn(Key key, Verdict verdict, std::uint32_t work, search::Engine& engine) const override;

  /// Writes only the need, since every rank has been given the same game and root.
  void write_position(const search::LineSink& line) const override;
  void legal_moves(std::vector<std::uint32_t>& moves) const override;
  MoveName name(std::uint32_t move) const override { return {move, 0}; }

private:
  AnyPosition& here() const { return *path_.back(); }
  Score need() const { return path_.size() % 2 == 1 ? root_need_ : 1 - root_need_; }

  bool misere_;
  Score root_need_;
  const BoundsTables* known_;
  std::vector<AnyPosition::Pointer> path_;
  Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::own
