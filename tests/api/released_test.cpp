// The files of tests/released were written on x86-64, and must open on every system.
#include <whowins/session.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <random>

namespace whowins::testing {
namespace {

Input released(const std::string& name) {
  return Input::file(WHOWINS_RELEASED "/" + name);
}

TEST(Released, ProofsVerify) {
  int proofs = 0;
  for (const auto& file : std::filesystem::directory_iterator(WHOWINS_RELEASED)) {
    if (file.path().extension() != ".proof")
      continue;
    const std::string name = file.path().filename().string();
    const Checked checked =
        check(released(name.substr(0, name.rfind('-')) + ".txt"), released(name));
    EXPECT_TRUE(checked.verified) << name << ": " << checked.message;
    ++proofs;
  }
  EXPECT_GE(proofs, 17);
}

TEST(Released, CheckpointsSpareTheSearch) {
  const auto resume = [](const char* game, const std::string& name, const Options& options) {
    const std::string copy =
        ::testing::TempDir() + "whowins-" + std::to_string(std::random_device()());
    std::filesystem::copy_file(released(name + ".checkpoint").name, copy);
    const Input input = released(name.substr(0, name.rfind('-')) + ".txt");
    const Job job{.game = game, .input = input, .options = options, .checkpoint = copy};
    const Report resumed = *Session({.threads = 1}).solve(job).report;
    Position position(game, input, options);
    std::filesystem::remove(copy);
    EXPECT_LT(2 * resumed.statistics.nodes, ask(position, {}, {.threads = 1}).statistics.nodes)
        << name;
    return resumed.verdict;
  };
  EXPECT_EQ(resume("dance", "battle-1", {}), Verdict::Win);
  EXPECT_EQ(resume("geography", "torus-1", {{"directed", ""}, {"vertex", ""}, {"start", "0"}}),
            Verdict::Lose);
  EXPECT_EQ(resume("words", "syllables-1", {{"start", "가"}}), Verdict::Win);
  EXPECT_EQ(resume("words", "letters-2", {{"start", "a"}}), Verdict::Lose);
}

} // namespace
} // namespace whowins::testing
