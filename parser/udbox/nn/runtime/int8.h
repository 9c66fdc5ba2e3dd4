/* Products of 8-bit rows and 7-bit weights. The sums are exact, so every instruction set gives the same bits.

   A row is unsigned, with 128 for zero. A panel holds 64 columns of weights as [depth / 4][64][4].
   Weights have 7 bits because AVX2 adds pairs of products in 16. */

#include <stdint.h>
#include <string.h>

enum { TILE_ROWS = 4, TILE_COLUMNS = 64, MAX_INSTRUCTION_SETS = 4 };

typedef void (*Tile)(int32_t *sums, const uint8_t *rows, const int8_t *panel, int depth);

typedef struct {
    const char *name;
    Tile tile;
} InstructionSet;

static void tile_portable(int32_t *restrict sums, const uint8_t *rows, const int8_t *panel, int depth) {
    memset(sums, 0, TILE_ROWS * TILE_COLUMNS * sizeof *sums);
    for (int at = 0; at < depth; at += 4, panel += 4 * TILE_COLUMNS) {
        int16_t weights[4][TILE_COLUMNS];
        for (int column = 0; column < TILE_COLUMNS; column++)
            for (int i = 0; i < 4; i++) weights[i][column] = panel[4 * column + i];
        for (int row = 0; row < TILE_ROWS; row++) {
            const uint8_t *x = rows + row * depth + at;
            for (int column = 0; column < TILE_COLUMNS; column++)
                sums[row * TILE_COLUMNS + column] +=
                    (int16_t) (x[0] * weights[0][column] + x[1] * weights[1][column])
                    + (int16_t) (x[2] * weights[2][column] + x[3] * weights[3][column]);
        }
    }
}

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

typedef int32_t Lanes8 __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t Lanes16 __attribute__((vector_size(64), aligned(4), may_alias));

/* `strip` vectors of columns at a time: as many as leave all the sums in registers. */
#define DEFINE_TILE(name, features, Lanes, lanes, strip, add_products)                                     \
    __attribute__((target(features)))                                                                      \
    static void name(int32_t *sums, const uint8_t *rows, const int8_t *panel, int depth) {                 \
        for (int first = 0; first < TILE_COLUMNS; first += strip * lanes) {                                \
            Lanes held[TILE_ROWS][strip] = {{{0}}};                                                        \
            for (int at = 0; at < depth; at += 4) {                                                        \
                const Lanes *weights = (const Lanes *) (panel + at * TILE_COLUMNS + 4 * first);            \
                _Pragma("GCC unroll 4") for (int row = 0; row < TILE_ROWS; row++) {                        \
                    int32_t four;                                                                          \
                    memcpy(&four, rows + row * depth + at, sizeof four);                                   \
                    Lanes x = (Lanes) {0} + four;                                                          \
                    _Pragma("GCC unroll 4") for (int i = 0; i < strip; i++)                                \
                        add_products(held[row][i], x, weights[i]);                                         \
                }                                                                                          \
            }                                                                                              \
            _Pragma("GCC unroll 4") for (int row = 0; row < TILE_ROWS; row++)                              \
                _Pragma("GCC unroll 4") for (int i = 0; i < strip; i++)                                    \
                    ((Lanes *) (sums + row * TILE_COLUMNS + first))[i] = held[row][i];                     \
        }                                                                                                  \
    }

#define ADD_AVX2(sum, x, w) \
    sum += (Lanes8) _mm256_madd_epi16(_mm256_maddubs_epi16((__m256i) x, (__m256i) w), _mm256_set1_epi16(1))
#define ADD_AVX512(sum, x, w) \
    sum += (Lanes16) _mm512_madd_epi16(_mm512_maddubs_epi16((__m512i) x, (__m512i) w), _mm512_set1_epi16(1))
#define ADD_VNNI(sum, x, w) sum = (Lanes16) _mm512_dpbusd_epi32((__m512i) sum, (__m512i) x, (__m512i) w)

DEFINE_TILE(tile_avx2, "avx2", Lanes8, 8, 2, ADD_AVX2)
DEFINE_TILE(tile_avx512, "avx512f,avx512bw", Lanes16, 16, 4, ADD_AVX512)
DEFINE_TILE(tile_vnni, "avx512f,avx512vnni", Lanes16, 16, 4, ADD_VNNI)
#endif

/* Those that this CPU has, the fastest first. Returns how many. */
static int find_instruction_sets(InstructionSet *found) {
    int count = 0;
#if defined(__x86_64__) && defined(__GNUC__)
    if (__builtin_cpu_supports("avx512vnni")) found[count++] = (InstructionSet) {"avx512-vnni", tile_vnni};
    if (__builtin_cpu_supports("avx512bw")) found[count++] = (InstructionSet) {"avx512", tile_avx512};
    if (__builtin_cpu_supports("avx2")) found[count++] = (InstructionSet) {"avx2", tile_avx2};
#endif
    found[count++] = (InstructionSet) {"portable", tile_portable};
    return count;
}
