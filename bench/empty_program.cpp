// The yardstick for start-up time.
#include <iostream>

int main() {}
