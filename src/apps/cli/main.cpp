#include "apps/cli/main.hpp"

int main(int argc, char** argv) {
  return whowins::cli::run_main(argc, argv, WHOWINS_COMMAND);
}
