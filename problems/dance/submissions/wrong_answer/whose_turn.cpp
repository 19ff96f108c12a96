// Answers for the dancer to move, who is the opponent when m is odd.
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
  int from = 0;
  int last = 0;
  for (int turn = 0; turn < m && std::scanf("%d %d", &from, &last) == 2; ++turn)
    used[from][last] = used[last][from] = 1;
  std::puts(n > 0 && mover_wins(last) ? "Win" : "Lose");
}
