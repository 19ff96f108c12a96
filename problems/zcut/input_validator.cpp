// Accepts a legal z-cut board within the statement's limits, followed by the computer's plan.
#include "common/validator.hpp"
#include "zcut/test_case.hpp"

int main() {
  return whowins::problems::validate_input(whowins::problems::read_test_case);
}
