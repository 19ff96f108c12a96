// Accepts a legal array for DevuAndGame within the statement's limits.
#include "common/validator.hpp"

using namespace whowins;

constexpr int most_locations = 50;

static void read_exits(problems::StrictReader& reader) {
  const int locations = reader.number("n", 1, most_locations, '\n');
  for (int left = locations; left > 0; --left)
    reader.number("an exit", -1, locations - 1, left > 1 ? ' ' : '\n');
}

int main() {
  return problems::validate_input(read_exits);
}
