// A walk that has not left after n steps has come round to a location, and never leaves.
#include <cstdio>
#include <vector>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1)
    return 1;
  std::vector<int> next_level(n);
  for (int& next : next_level)
    if (std::scanf("%d", &next) != 1)
      return 1;
  int at = 0;
  for (int step = 0; step < n && at != -1; ++step)
    at = next_level[at];
  std::puts(at == -1 ? "Win" : "Lose");
}
