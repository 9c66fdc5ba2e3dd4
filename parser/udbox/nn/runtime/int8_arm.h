/* The 8-bit products with NEON, and with its dot-product instructions. Both multiply signed bytes, so they
   take ZERO from each input first. */

#pragma once

#include <arm_neon.h>
#if defined(__linux__)
#include <sys/auxv.h>
#endif

#include "panels.h"

typedef int32_t Lanes4 __attribute__((vector_size(16), aligned(4), may_alias));

static void pack_signed(int8_t *panel, int32_t *zero_sums, const int8_t *weights, int depth) {
    pack_fours(panel, zero_sums, weights, depth);
    memset(zero_sums, 0, TILE_COLUMNS * sizeof *zero_sums);
}

static inline int8x16_t as_signed(Lanes4 x) { return veorq_s8((int8x16_t) x, vdupq_n_s8(-ZERO)); }

/* Adding neighbours leaves sums of two products, which fit 16 bits; then again, into 32. */
static inline Lanes4 add_neon(Lanes4 sum, int8x16_t x, int8x16_t w) {
    int16x8_t pairs = vpaddq_s16(vmull_s8(vget_low_s8(x), vget_low_s8(w)), vmull_high_s8(x, w));
    return (Lanes4) vpadalq_s16((int32x4_t) sum, pairs);
}

#define ADD_NEON(sum, x, w) sum = add_neon(sum, as_signed(x), (int8x16_t) w)
/* Not vdotq_s32: before version 16, Clang declares it only if the whole file is built for such a CPU. */
#define ADD_DOT(sum, x, w) __asm__("sdot %0.4s, %1.16b, %2.16b" : "+w"(sum) : "w"(as_signed(x)), "w"(w))

#if defined(__clang__)
#define WITH_DOT __attribute__((target("dotprod")))
#else
#define WITH_DOT __attribute__((target("arch=armv8.2-a+dotprod")))
#endif

DEFINE_TILE(tile_neon, , Lanes4, 4, ADD_NEON)
DEFINE_TILE(tile_neon_dot, WITH_DOT, Lanes4, 4, ADD_DOT)

static int has_dot_products(void) {
#if defined(__ARM_FEATURE_DOTPROD) /* as on every Mac */
    return 1;
#elif defined(__linux__)
    return (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
#else
    return 0;
#endif
}
