#pragma once

namespace ladder {

/// Whether the processor supports AVX2. LADDER_SIMD=baseline in the environment forces false.
bool has_avx2();

#if defined(__x86_64__)
#define LADDER_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")

/// Calls `work`, compiled for AVX2 along with all that it inlines.
template <class Work>
[[LADDER_AVX2, gnu::flatten]] auto with_avx2(Work work) {
  return work();
}
#endif

/// Calls the AVX2 build of `work` if has_avx2(), and the portable build otherwise.
template <class Work>
auto vectorized(Work work) {
#if defined(__x86_64__)
  if (has_avx2()) return with_avx2(work);
#endif
  return work();
}

}  // namespace ladder
