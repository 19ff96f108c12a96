// Counts y from the top, as on a screen, and so says up for down.
#include <cstdio>
#include <vector>

// The coins on the fields up to x and y.
static std::vector<std::vector<int>> sums;

static int coins(int x, int y, int width, int height) {
  return sums[x + width][y + height] - sums[x][y + height] - sums[x + width][y] + sums[x][y];
}

static int value(int x, int y, int width, int height, int rounds) {
  const int all = coins(x, y, width, height);
  if (rounds == 0 || all == 0)
    return all;
  const int left = value(x, y, width / 2, height, rounds - 1);
  const int right = value(x + width / 2, y, width / 2, height, rounds - 1);
  const int down = value(x, y, width, height / 2, rounds - 1);
  const int up = value(x, y + height / 2, width, height / 2, rounds - 1);
  const int after_ver = left > right ? left : right;
  const int after_hor = down > up ? down : up;
  return after_ver < after_hor ? after_ver : after_hor;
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
    const int lower = value(x, y, width, height, n);
    const int upper = value(ver ? x + width : x, ver ? y : y + height, width, height, n);
    if (upper > lower) {
      (ver ? x : y) += ver ? width : height;
      std::puts(ver ? "right" : "down");
    } else {
      std::puts(ver ? "left" : "up");
    }
    std::fflush(stdout);
  }
}
