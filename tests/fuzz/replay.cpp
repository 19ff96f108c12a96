// Runs a fuzz target on each file of a folder, without libFuzzer, in 1 GB of memory.
#include <sys/resource.h>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

// NOLINTNEXTLINE(bugprone-exception-escape): an exception is a failed test.
int main(int argc, char** argv) {
  const rlimit memory{1U << 30U, 1U << 30U};
  if (argc != 2 || setrlimit(RLIMIT_DATA, &memory) != 0)
    return 2;
  for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
    std::cerr << entry.path() << '\n';
    std::ifstream file(entry.path(), std::ios::binary);
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
  }
}
