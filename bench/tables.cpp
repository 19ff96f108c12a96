// Times tables of integers, with every row read, against a loop over an array that calls the same
// function.
#include "timing.hpp"

#include <whowins/table.hpp>

#include <iostream>
#include <numeric>

namespace {

const auto take_one_three_or_four = [](int heap) {
  std::vector<int> left;
  for (const int count : {1, 3, 4})
    if (count <= heap)
      left.push_back(heap - count);
  return left;
};

const auto take_a_square = [](int heap) {
  std::vector<int> left;
  for (int root = 1; root * root <= heap; ++root)
    left.push_back(heap - root * root);
  return left;
};

const auto take_a_digit = [](int heap) {
  std::vector<int> left;
  for (int rest = heap; rest > 0; rest /= 10)
    if (rest % 10 != 0)
      left.push_back(heap - rest % 10);
  return left;
};

const auto divide = [](int heap) {
  std::vector<int> left;
  for (int divisor = 2; divisor <= std::min(heap, 12); ++divisor)
    left.push_back(heap / divisor);
  return left;
};

const auto kayles = whowins::splits([](int pins) {
  std::vector<std::array<int, 2>> options;
  for (const int hit : {1, 2})
    for (int before = 0; before + hit <= pins; ++before)
      options.push_back({before, pins - hit - before});
  return options;
});

const auto split_unevenly = whowins::splits([](int heap) {
  std::vector<std::array<int, 2>> options;
  for (int less = 1; 2 * less < heap; ++less)
    options.push_back({less, heap - less});
  return options;
});

/// The sum of the Grundy values up to `largest`.
template <class Options>
std::uint64_t by_loop(int largest, const Options& options) {
  std::vector<std::size_t> grundy(largest + 1);
  std::vector<int> reached_by;
  for (int heap = 0; heap <= largest; ++heap) {
    const auto listed = options(heap);
    reached_by.resize(std::max(reached_by.size(), listed.size() + 1), -1);
    for (const auto& option : listed) {
      std::size_t value = 0;
      if constexpr (std::ranges::range<decltype(option)>)
        value = grundy[option[0]] ^ grundy[option[1]];
      else
        value = grundy[option];
      if (value < reached_by.size())
        reached_by[value] = heap;
    }
    while (reached_by[grundy[heap]] == heap)
      ++grundy[heap];
  }
  return std::reduce(grundy.begin(), grundy.end());
}

template <class Options>
std::uint64_t by_table(int largest, const Options& options) {
  std::vector<int> starts(largest + 1);
  std::iota(starts.begin(), starts.end(), 0);
  const auto table = whowins::table(starts, options);
  std::uint64_t sum = 0;
  for (const int heap : starts)
    sum += table[heap].grundy.value_or(UINT32_MAX);
  return sum;
}

template <class Options>
bool compare(const char* name, std::array<int, 2> sizes, const Options& options) {
  bool agree = true;
  for (const int largest : sizes) {
    std::uint64_t found = 0;
    std::uint64_t expected = 0;
    const double seconds = bench::seconds_of([&] { found = by_table(largest, options); });
    const double baseline = bench::seconds_of([&] { expected = by_loop(largest, options); });
    std::cout << "| " << name << " | " << largest << " | " << seconds << " | " << seconds / baseline
              << " |\n";
    agree &= found == expected;
  }
  return agree;
}

} // namespace

int main() {
  std::cout.precision(3);
  std::cout << "| game | up to | seconds | times as long as the loop |\n|---|---|---|---|\n";
  bool agree = compare("Take a square", {2000, 100'000}, take_a_square);
  agree &= compare("Take 1, 3 or 4", {10'000, 5'000'000}, take_one_three_or_four);
  agree &= compare("Kayles", {200, 5000}, kayles);
  agree &= compare("Take a digit", {10'000, 3'000'000}, take_a_digit);
  agree &= compare("Divide by 2 to 12", {10'000, 3'000'000}, divide);
  agree &= compare("Grundy's game", {500, 20'000}, split_unevenly);
  return agree ? 0 : 1;
}
