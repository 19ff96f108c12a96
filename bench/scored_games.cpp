// Times games for points on one thread, against minimax with a hash table.
#include "../examples/kalah.hpp"

#include <whowins/solve.hpp>

#include <iostream>
#include <random>
#include <unordered_map>

namespace {

/// Take a coin from either end.
struct Coins {
  using Move = int;
  const std::vector<int>* row;
  std::size_t first = 0;
  std::size_t end = row->size();

  auto moves() const { return std::views::iota(0, first < end ? 2 : 0); }
  int gain(Move side) const { return (*row)[side == 0 ? first : end - 1]; }
  void play(Move side) { side == 0 ? ++first : --end; }
  std::size_t player() const { return (end - first) % 2; }
  void encode(whowins::Encoder& out) const { out << first << end; }
};

/// Dots and Boxes on a board of so many boxes. A line is a bit, and the flat ones come first.
template <int Rows, int Columns>
struct Boxes {
  using Move = std::uint32_t;
  static constexpr int flat_lines = (Rows + 1) * Columns;
  static constexpr auto boxes = [] {
    std::array<Move, std::size_t{Rows} * Columns> sides{};
    for (int box = 0; box < Rows * Columns; ++box)
      sides[box] = (1U | 1U << Columns) << box | 3U << (flat_lines + box + box / Columns);
    return sides;
  }();

  Move free = (1U << (flat_lines + Rows * (Columns + 1))) - 1;
  bool is_first = true;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (Move rest = free; rest != 0; rest &= rest - 1)
      list.push_back(rest & -rest);
    return list;
  }
  int gain(Move line) const {
    return static_cast<int>(
        std::ranges::count(boxes, line, [this](Move sides) { return sides & free; }));
  }
  void play(Move line) {
    is_first = is_first == (gain(line) > 0);
    free ^= line;
  }
  bool player() const { return is_first; }
  void encode(whowins::Encoder& out) const { out << free; }
};

template <class G>
class Minimax {
public:
  std::int64_t value(const G& game) {
    encoder_.clear();
    game.encode(encoder_);
    const Key key = whowins::detail::key_of(encoder_.words());
    if (const auto known = table_.find(key); known != table_.end())
      return known->second;
    std::optional<std::int64_t> best;
    for (const auto& move : game.moves()) {
      G next = game;
      next.play(move);
      const std::int64_t lead =
          game.gain(move) + (next.player() == game.player() ? 1 : -1) * value(next);
      best = std::max(lead, best.value_or(lead));
    }
    return table_[key] = best.value_or(0);
  }

private:
  using Key = whowins::detail::Key;
  struct Bits {
    std::size_t operator()(Key key) const noexcept { return static_cast<std::size_t>(key.low); }
  };

  std::unordered_map<Key, std::int64_t, Bits> table_;
  whowins::Encoder encoder_;
};

template <class G>
bool compare(const char* name, const G& game) {
  whowins::solve(game, {.threads = 1}); // It pays for tidying the heap after the last minimax.
  const auto solution = whowins::solve(game, {.threads = 1});
  const auto begun = std::chrono::steady_clock::now();
  const std::int64_t value = Minimax<G>().value(game);
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - begun;
  std::cout << "| " << name << " | " << value << " | " << solution.statistics.nodes << " | "
            << solution.statistics.seconds << " | " << seconds.count() / solution.statistics.seconds
            << " |\n";
  return solution.value == value;
}

} // namespace

int main() {
  std::cout.precision(3);
  std::cout
      << "| game | value | nodes | seconds | speed-up over minimax |\n|---|---|---|---|---|\n";
  bool agree = true;
  for (const auto& [name, largest] : {std::pair("1,000 coins up to 100", 100U),
                                      {"1,000 coins up to a billion", 1'000'000'000U}}) {
    std::vector<int> row(1000);
    std::ranges::generate(
        row, [random = std::mt19937(1), most = largest]() mutable { return random() % most + 1; });
    agree &= compare(name, Coins{&row});
  }
  agree &= compare("Dots and Boxes, 2 by 3", Boxes<2, 3>());
  agree &= compare("Dots and Boxes, 2 by 4", Boxes<2, 4>());
  agree &= compare("Dots and Boxes, 3 by 3", Boxes<3, 3>());
  agree &= compare("Kalah with 4 pits of 3", Kalah(4, 3));
  agree &= compare("Kalah with 6 pits of 1", Kalah(6, 1));
  agree &= compare("Kalah with 5 pits of 2", Kalah(5, 2));
  return agree ? 0 : 1;
}
