// Takes `a b` and `b a` for two pairs. That game is far longer, so the search is cut short.
#include <cstdio>
#include <vector>

static int n;
static int steps_left = 1000000;
static std::vector<std::vector<char>> used;

static bool mover_wins(int from) {
  for (int to = 0; to < n && steps_left > 0; ++to) {
    --steps_left;
    if (used[from][to])
      continue;
    used[from][to] = 1;
    const bool wins = !mover_wins(to);
    used[from][to] = 0;
    if (wins)
      return true;
  }
  return false;
}

int main() {
  int m = 0;
  if (std::scanf("%d %d", &n, &m) != 2)
    return 1;
  used.assign(n, std::vector<char>(n));
  int from = 0;
  int last = 0;
  for (int turn = 0; turn < m && std::scanf("%d %d", &from, &last) == 2; ++turn)
    used[from][last] = 1;
  const bool wins = n > 0 && mover_wins(last);
  std::puts(wins == (m % 2 == 0) ? "Win" : "Lose");
}
