// Run-time dispatch between two builds of the same code: one for AVX2, and one for any processor.
#pragma once

#include "search/ablation.hpp"

#include <cstdint>

namespace whowins::geography {

/// The width of a vector register in bits. SSE2, NEON and WebAssembly all have narrow registers.
enum class Width : std::uint16_t { Narrow = 128, Wide = 256 };

template <class Work>
[[gnu::flatten]] void run_narrow(const Work& work) {
  work.template operator()<Width::Narrow>();
}

// On Windows, g++ does not align the stack for wide registers.
#if defined(__x86_64__) && !defined(_WIN32)
template <class Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] void run_wide(const Work& work) {
  work.template operator()<Width::Wide>();
}
#endif

/// Calls `work<Width>()`, compiled for the best vector and bit instructions of this processor. Only
/// code that is inlined gets those instructions. clang flattens just one level of calls, so the
/// large functions that `work` calls are marked `always_inline`.
template <class Work>
void run_widest(const Work& work, [[maybe_unused]] Width max_width = Width::Wide) {
#if defined(__x86_64__) && !defined(_WIN32)
  if constexpr (ablation::uses("vectors"))
    if (max_width == Width::Wide && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi2"))
      return run_wide(work);
#endif
  run_narrow(work);
}

} // namespace whowins::geography
