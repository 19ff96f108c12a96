// Times the library on games of one's own: own_games tuned|fresh|hinted [PART OF A NAME]
#include "games/alpha_beta.hpp"
#include "games/fresh.hpp"
#include "games/hinted.hpp"
#include "games/more.hpp"
#include "timing.hpp"

#include <cmath>
#include <iomanip>
#include <iostream>

namespace {

using bench::seconds_of;

class Table {
public:
  explicit Table(std::string_view filter) : filter_(filter) {
    std::cout << std::setprecision(3)
              << "| game | verdict | nodes | seconds | speed-up on two threads | speed-up over "
                 "alpha-beta |\n|---|---|---|---|---|---|\n";
  }

  template <bool HasBaseline, class G>
  void add(std::string_view name, const G& game) {
    if (name.find(filter_) == std::string_view::npos)
      return;
    constexpr std::chrono::seconds limit(120);
    whowins::Solution<typename G::Move> alone;
    const double seconds = seconds_of([&] { alone = whowins::solve(game, {limit, 0, 1}); });
    std::cout << "| " << name << " | " << to_string(alone.verdict) << " | "
              << alone.statistics.nodes << " | " << seconds << " | " << std::flush;
    const auto speed_of = [&](auto other) {
      return seconds / seconds_of([&] { agree_ = other() == alone.verdict && agree_; });
    };
    if (seconds > 1)
      std::cout << speed_of([&] { return whowins::solve(game, {limit, 0, 2}).verdict; });
    std::cout << " | ";
    if constexpr (HasBaseline) {
      const double gain = 1 / speed_of([&] { return bench::AlphaBeta<G>().solve(game); });
      logarithms_ += std::log(gain);
      ++games_;
      std::cout << gain;
    }
    std::cout << " |\n" << std::flush;
  }

  int finish() const {
    if (games_ > 0)
      std::cout << "\nGeometric mean: " << std::exp(logarithms_ / games_) << '\n';
    if (!agree_)
      std::cout << "Two verdicts on one game differed.\n";
    return agree_ ? 0 : 1;
  }

private:
  std::string_view filter_;
  double logarithms_ = 0;
  int games_ = 0;
  bool agree_ = true;
};

} // namespace

int main(int argc, char** argv) {
  const std::string_view set = argc > 1 ? argv[1] : "tuned";
  Table table(argc > 2 ? argv[2] : "");
  const auto compare = [&](auto name, const auto& game) { table.add<true>(name, game); };
  if (set == "fresh")
    bench::for_each_fresh_game(compare);
  if (set == "hinted")
    bench::for_each_hinted_game([&](auto name, const auto& game) { table.add<false>(name, game); });
  if (set == "tuned") {
    bench::for_each_tuned_game(compare);
    bench::for_each_further_game(compare);
  }
  return table.finish();
}
