#include "common/simd.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace ladder {
namespace {

Simd supported() {
#if defined(__x86_64__)
  __builtin_cpu_init();
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq");
  if (avx2) return avx512 ? Simd::avx512 : Simd::avx2;
#endif
  return Simd::baseline;
}

Simd allowed() {
  const char* const setting = std::getenv("LADDER_SIMD");
  const std::string_view name = setting == nullptr ? "" : setting;
  if (name == "baseline") return Simd::baseline;
  return name == "avx2" ? Simd::avx2 : Simd::avx512;
}

}  // namespace

Simd simd_level() {
  static const Simd level = std::min(supported(), allowed());
  return level;
}

}  // namespace ladder
