// Lets both dancers take the first unused pair, and never looks ahead.
#include <cstdio>
#include <vector>

int main() {
  int n = 0;
  int m = 0;
  if (std::scanf("%d %d", &n, &m) != 2)
    return 1;
  std::vector<std::vector<char>> used(n, std::vector<char>(n));
  int from = 0;
  int last = 0;
  for (int turn = 0; turn < m && std::scanf("%d %d", &from, &last) == 2; ++turn)
    used[from][last] = used[last][from] = 1;
  for (int to = 0; to < n; ++to) {
    if (used[last][to])
      continue;
    used[last][to] = used[to][last] = 1;
    last = to;
    to = -1;
    ++m;
  }
  std::puts(m % 2 == 1 ? "Win" : "Lose");
}
