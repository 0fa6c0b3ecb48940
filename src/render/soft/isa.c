// Which instruction sets this build and this processor have.
#include <gesso/soft.h>

#include "base/memory.h"
#include "render/soft/kernels.h"

#ifdef GESSO_SOFT_X86
#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif

typedef struct cpu_leaf {
    uint32_t eax, ebx, ecx, edx;
} cpu_leaf;

static cpu_leaf read_leaf(int number)
{
#ifdef _MSC_VER
    int words[4];
    __cpuidex(words, number, 0);
    return (cpu_leaf){words[0], words[1], words[2], words[3]};
#else
    cpu_leaf leaf;
    __cpuid_count(number, 0, leaf.eax, leaf.ebx, leaf.ecx, leaf.edx);
    return leaf;
#endif
}

// The registers that the system saves when it switches threads.
static uint32_t saved_registers(void)
{
#ifdef _MSC_VER
    return (uint32_t)_xgetbv(0);
#else
    uint32_t low;
    uint32_t high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
#endif
}

static bool has_all(uint32_t bits, uint32_t wanted)
{
    return (bits & wanted) == wanted;
}

static const kernel_table *x86_kernels(int32_t isa)
{
    const uint32_t sse41 = 1U << 19;
    const uint32_t xsave_and_avx = 3U << 27;
    const uint32_t avx2 = 1U << 5;
    const uint32_t avx512_f_dq_bw_vl = 3U << 16 | 3U << 30;
    uint32_t features = read_leaf(1).ecx;
    if (isa == GESSO_ISA_SSE41) {
        return has_all(features, sse41) ? gesso__kernels_sse41() : NULL;
    }
    if (!has_all(features, xsave_and_avx) || read_leaf(0).eax < 7) {
        return NULL;
    }
    features = read_leaf(7).ebx;
    if (isa == GESSO_ISA_AVX2) {
        return has_all(features, avx2) && has_all(saved_registers(), 0x06) ? gesso__kernels_avx2() : NULL;
    }
    return has_all(features, avx512_f_dq_bw_vl) && has_all(saved_registers(), 0xE6) ? gesso__kernels_avx512() : NULL;
}
#endif

const kernel_table *gesso__kernels_for(int32_t isa)
{
    switch (isa) {
    case GESSO_ISA_SCALAR:
        return gesso__kernels_scalar();
#ifdef GESSO_SOFT_X86
    case GESSO_ISA_SSE41:
    case GESSO_ISA_AVX2:
    case GESSO_ISA_AVX512:
        return x86_kernels(isa);
#endif
#ifdef GESSO_SOFT_NEON
    case GESSO_ISA_NEON:
        return gesso__kernels_neon();
#endif
    default:
        return NULL;
    }
}

bool gesso_isa_supported(int32_t isa)
{
    return isa == GESSO_ISA_BEST || gesso__kernels_for(isa) != NULL;
}

const char *gesso_isa_name(int32_t isa)
{
    static const char *const names[] = {"best", "scalar", "sse4.1", "avx2", "avx512", "neon"};
    return (uint32_t)isa < COUNT_OF(names) ? names[isa] : NULL;
}
