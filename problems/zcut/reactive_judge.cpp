// z-cut's computer, for `oj test-reactive`: it exits with 0 only if every reply is right.
#include "zcut/interaction.hpp"

int main(int argc, char** argv) try {
  if (argc != 2)
    throw std::runtime_error("usage: judge test/NAME.in");
  const auto fault = whowins::problems::interact(argv[1]);
  if (fault)
    std::fprintf(stderr, "%s\n", fault->c_str());
  return fault ? 1 : 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
