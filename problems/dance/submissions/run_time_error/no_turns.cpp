// Looks up the last turn even when there is none, and so crashes at m = 0.
#include <cstdio>
#include <vector>

static int n;
static std::vector<std::vector<char>> used;

static bool mover_wins(int from) {
  for (int to = 0; to < n; ++to) {
    if (used[from][to])
      continue;
    used[from][to] = used[to][from] = 1;
    const bool wins = !mover_wins(to);
    used[from][to] = used[to][from] = 0;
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
  std::vector<int> ends;
  for (int from = 0, to = 0; std::scanf("%d %d", &from, &to) == 2; ends.push_back(to))
    used[from][to] = used[to][from] = 1;
  std::puts(mover_wins(ends.at(m - 1)) == (m % 2 == 0) ? "Win" : "Lose");
}
