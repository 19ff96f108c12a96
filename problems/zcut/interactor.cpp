// z-cut's computer, as the output validator of a problem package.
#include "common/validator.hpp"
#include "zcut/interaction.hpp"

using namespace whowins;

int main(int argc, char** argv) try {
  if (argc < 4)
    throw std::runtime_error("usage: interactor INPUT ANSWER FEEDBACK_DIR");
  const auto fault = problems::interact(argv[1]);
  if (!fault)
    return problems::accepted;
  const std::string path = std::string(argv[3]) + "/judgemessage.txt";
  std::FILE* const message = std::fopen(path.c_str(), "w");
  if (message == nullptr)
    throw std::runtime_error("cannot write " + path);
  std::fprintf(message, "%s\n", fault->c_str());
  std::fclose(message);
  return problems::rejected;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
