// Tests of the code that has a separate implementation for each platform.
#include "base/platform/file.hpp"
#include "base/platform/output_file.hpp"
#include "base/platform/pages.hpp"

#include <whowins/detail/key.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>

namespace whowins::testing {
namespace {

TEST(Key, ArithmeticCarriesBetweenItsWords) {
  using detail::Key;
  EXPECT_EQ(detail::long_product(UINT64_MAX, UINT64_MAX), (Key{1, UINT64_MAX - 1}));
  EXPECT_EQ(Key{UINT64_MAX} + Key{1}, (Key{0, 1}));
  EXPECT_EQ(-Key{1}, (Key{UINT64_MAX, UINT64_MAX}));
  std::mt19937_64 random(3); // NOLINT(cert-msc32-c,cert-msc51-cpp)
  for (int round = 0; round < 1000; ++round) {
    const Key a{random(), random()};
    const Key b{random(), random()};
    ASSERT_EQ(detail::long_product(a.low, b.low), detail::product(a.low, b.low));
    ASSERT_EQ(a * (b - Key{3}), a * b - a - a - a);
  }
}

TEST(Pages, KeepTheirContentAsTheyGrowAndWhenTheyCannot) {
  platform::Pages pages;
  std::ptrdiff_t filled = 0;
  for (std::ptrdiff_t size = 64; size < 1 << 22; filled = size, size *= 2) {
    ASSERT_TRUE(pages.grow_to(size));
    ASSERT_FALSE(pages.grow_to(SIZE_MAX));
    char* const bytes = static_cast<char*>(pages.data());
    ASSERT_EQ(reinterpret_cast<std::uintptr_t>(bytes) % 64, 0U);
    ASSERT_EQ(std::count(bytes, bytes + filled, 'x'), filled);
    ASSERT_EQ(std::count(bytes + filled, bytes + size, '\0'), size - filled);
    std::fill(bytes, bytes + size, 'x');
  }
}

TEST(Files, KeepEveryByteAndSurviveAFailedWrite) {
  const std::string name =
      ::testing::TempDir() + "whowins-" + std::to_string(std::random_device()());
  const std::string_view content = "a\nb\r\n\x1A.";
  platform::write_file(name, {}, [](const platform::Sink& sink) { sink("older"); });
  platform::write_file(name, {}, [&](const platform::Sink& sink) { sink(content); });
  const auto fail = [](const platform::Sink& sink) {
    sink("half");
    throw Interrupted("stopped");
  };
  EXPECT_THROW(platform::write_file(name, {}, fail), Interrupted);
  EXPECT_THROW(platform::write_file(name + "-absent/file", {}, fail), std::system_error);

  std::array<char, 16> bytes{};
  const std::ptrdiff_t count = platform::read_some(platform::open_input(name).get(), bytes);
  ASSERT_EQ(count, std::ssize(content));
  EXPECT_EQ(std::string_view(bytes.data(), content.size()), content);
  std::filesystem::remove(name);
}

} // namespace
} // namespace whowins::testing
