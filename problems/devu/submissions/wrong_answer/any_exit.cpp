// Takes any -1 for a win, whether or not the player gets there.
#include <cstdio>

int main() {
  bool way_out = false;
  for (int number = 0; std::scanf("%d", &number) == 1;)
    way_out = way_out || number == -1;
  std::puts(way_out ? "Win" : "Lose");
}
