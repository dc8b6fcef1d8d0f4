#pragma once

// Vector instructions, chosen at run time.

namespace ladder {

enum class Simd { baseline, avx2, avx512 };

/// The widest that this processor has. $LADDER_SIMD (baseline or avx2) can only narrow it.
Simd simd_level();

#if defined(__x86_64__)
#define LADDER_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")
#define LADDER_AVX512 gnu::target("avx512f,avx512bw,avx512vl,avx512dq,avx2,bmi,bmi2,popcnt")

template <class Work>
[[LADDER_AVX2, gnu::flatten]] auto with_avx2(Work& work) {
  return work();
}

template <class Work>
[[LADDER_AVX512, gnu::flatten]] auto with_avx512(Work& work) {
  return work();
}
#endif

/// Calls `work`, compiled (with all that it inlines) for this processor's vector instructions.
template <class Work>
auto vectorized(Work work) {
#if defined(__x86_64__)
  const Simd level = simd_level();
  if (level == Simd::avx512) return with_avx512(work);
  if (level == Simd::avx2) return with_avx2(work);
#endif
  return work();
}

}  // namespace ladder
