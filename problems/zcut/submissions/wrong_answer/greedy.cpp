// Keeps the half with more coins, however badly they lie.
#include <cstdio>
#include <vector>

// The coins on the fields up to x and y.
static std::vector<std::vector<int>> sums;

static int coins(int x, int y, int width, int height) {
  return sums[x + width][y + height] - sums[x][y + height] - sums[x + width][y] + sums[x][y];
}

int main() {
  int n = 0;
  int m = 0;
  if (std::scanf("%d %d", &n, &m) != 2)
    return 1;
  const int side = 1 << n;
  sums.assign(side + 1, std::vector<int>(side + 1));
  for (int x = 0, y = 0; m > 0 && std::scanf("%d %d", &x, &y) == 2; --m)
    sums[x][y] = 1;
  for (int x = 1; x <= side; ++x)
    for (int y = 1; y <= side; ++y)
      sums[x][y] += sums[x - 1][y] + sums[x][y - 1] - sums[x - 1][y - 1];

  int x = 0;
  int y = 0;
  int width = side;
  int height = side;
  for (char cut = 0; n-- > 0 && std::scanf(" %c%*2s", &cut) == 1;) {
    const bool ver = cut == 'v';
    (ver ? width : height) /= 2;
    const int lower = coins(x, y, width, height);
    const int upper = coins(ver ? x + width : x, ver ? y : y + height, width, height);
    if (upper > lower) {
      (ver ? x : y) += ver ? width : height;
      std::puts(ver ? "right" : "up");
    } else {
      std::puts(ver ? "left" : "down");
    }
    std::fflush(stdout);
  }
}
