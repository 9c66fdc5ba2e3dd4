/* Prints this CPU's multiply-adds a second in 8 bits, with every operand in a register.
   Without VNNI it widens every sum at once. Our kernels do so less often, and can pass this figure. */

#include <immintrin.h>
#include <stdio.h>
#include <time.h>

#if defined(__AVX512VNNI__)
typedef __m512i Vector;
#define STEP(sum) asm volatile("vpdpbusd %1, %1, %0" : "+v"(sum) : "v"(x))
#elif defined(__AVX512BW__)
typedef __m512i Vector;
#else
typedef __m256i Vector;
#endif
#ifndef STEP
#define STEP(sum) \
    asm volatile("vpmaddubsw %2, %2, %1; vpmaddwd %2, %1, %1; vpaddd %1, %0, %0" : "+v"(sum), "=&v"(spare) : "v"(x))
#endif

enum { TURNS = 20000000, SUMS = 12, TRIES = 10 };

int main(void) {
    double best = 0;
    for (int try = 0; try < TRIES; try++) {
        Vector x = {1}, spare, sums[SUMS] = {{0}};
        clock_t start = clock();
        for (int turn = 0; turn < TURNS; turn++) {
            _Pragma("GCC unroll 12") for (int i = 0; i < SUMS; i++) STEP(sums[i]);
        }
        double rate = (double) TURNS * SUMS * sizeof(Vector) * CLOCKS_PER_SEC / (clock() - start);
        best = rate > best ? rate : best;
    }
    printf("%.0f\n", best);
}
