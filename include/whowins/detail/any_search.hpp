// Not part of the public interface: how the library drives a search that is compiled with the game.
#pragma once

#include <whowins/detail/bounds_view.hpp>

#include <optional>
#include <vector>

namespace whowins::detail {

/// The one question that a search answers: is the root worth at least `need`?
struct Probe {
  Scale scale;
  Score need;
  bool misere;
};

/// What all threads of one probe share. It changes only while none of them runs.
struct SharedState {
  /// The keys of positions that a thread is in, so that the others can put them off. It steers the
  /// search, and decides nothing.
  using Notes = std::array<std::atomic<std::uint64_t>, 4096>;

  BoundsView<false> narrow{};
  BoundsView<true> wide{};
  Notes* notes = nullptr; ///< Null while there is one thread.
  std::uint64_t costly_nodes = UINT64_MAX;
};

struct Found {
  /// At least the need if the root is worth that, and else less; a bound in either case.
  std::optional<Score> score{};
  /// One that gets the need; else the hardest to refute, or the one that was being searched.
  std::optional<std::uint32_t> move{};
};

/// One thread's search. Its stack is on the heap, so it can pause between any two nodes.
class AnySearch {
public:
  /// A position that took at least `costly_nodes`.
  struct Costly {
    Key key;
    Score need;
    bool is_met;
    std::uint64_t nodes;
  };

  virtual ~AnySearch() = default;

  /// Searches until the root is decided, or for `quota` more nodes. Returns whether it is decided.
  virtual bool run(std::uint64_t quota) = 0;
  /// Leaves a subtree that another thread has decided.
  virtual void synchronise() = 0;
  virtual Found found() const = 0;
  virtual std::size_t stack_bytes() const = 0;

  std::uint64_t nodes = 0;
  std::uint64_t new_keys = 0;
  std::vector<Costly> costly;
};

// These throw if a limit of the solve is reached, or if a key is on the path twice.
void check_limits(std::uint64_t bytes);
void check_repetition(std::vector<Key> path);

} // namespace whowins::detail
