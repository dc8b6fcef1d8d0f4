#include "common/os/simd.hpp"

#include "common/os/process.hpp"

namespace ladder {

bool has_avx2() {
#if defined(__x86_64__)
  static const bool usable = [] {
    if (environment("LADDER_SIMD") == "baseline") return false;
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  }();
  return usable;
#else
  return false;
#endif
}

}  // namespace ladder
