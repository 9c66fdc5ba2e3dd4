/* The choice among the 8-bit products, at run time. */

#pragma once

#include "panels.h"
#if defined(__x86_64__)
#include "int8_x86.h"
#elif defined(__aarch64__)
#include "int8_arm.h"
#endif

enum { MAX_INSTRUCTION_SETS = 5 };

typedef struct {
    const char *name;
    Pack pack;
    Tile tile;
} InstructionSet;

/* Those that this CPU has, the fastest first. Returns how many. */
static int find_instruction_sets(InstructionSet *found) {
    int count = 0;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512vnni"))
        found[count++] = (InstructionSet) {"avx512-vnni", pack_fours, tile_avx512_vnni};
    if (has_avx_vnni()) found[count++] = (InstructionSet) {"avx-vnni", pack_fours, tile_avx_vnni};
    if (__builtin_cpu_supports("avx512bw")) found[count++] = (InstructionSet) {"avx512", pack_avx512, tile_avx512};
    if (__builtin_cpu_supports("avx2")) found[count++] = (InstructionSet) {"avx2", pack_avx2, tile_avx2};
#elif defined(__aarch64__)
    if (has_dot_products()) found[count++] = (InstructionSet) {"neon-dot", pack_signed, tile_neon_dot};
    found[count++] = (InstructionSet) {"neon", pack_signed, tile_neon};
#endif
    found[count++] = (InstructionSet) {"portable", pack_fours, tile_portable};
    return count;
}
