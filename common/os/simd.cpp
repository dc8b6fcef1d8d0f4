#include "common/os/simd.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

#include "common/os/process.hpp"

namespace ladder {

bool has_avx2() {
#if defined(__x86_64__)
  // __builtin_cpu_supports needs a run-time library that not every toolchain has.
  static const bool usable = [] {
    if (environment("LADDER_SIMD") == "baseline") return false;
    const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
    unsigned a = 0, b = 0, c = 0, d = 0;
    __get_cpuid(1, &a, &b, &c, &d);
    if (!has(c, bit_OSXSAVE | bit_AVX | bit_POPCNT)) return false;
    constexpr unsigned wide_registers = 0b110;  // XCR0 bits: the OS saves the SSE and AVX state.
    asm volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if (!has(a, wide_registers)) return false;
    return __get_cpuid_count(7, 0, &a, &b, &c, &d) != 0 && has(b, bit_AVX2 | bit_BMI | bit_BMI2);
  }();
  return usable;
#else
  return false;
#endif
}

}  // namespace ladder
