# The loops in 32 bits that both parsers call. layers.pyx has those in 8.

cdef extern from "perceptrons.h":
    float exponential(float x) noexcept
    void exponentials(float *result, const float *values, float less, int size) noexcept
    void apply_sigmoid(float *values, int size) noexcept
    void add(float *sum, const float *values, int size) noexcept
    void add_product(float *sum, const float *x, const float *matrix, int rows, int columns) noexcept
    void activate_sum(float *hidden, const float **parts, int count, int size) noexcept
    void score_classes(float *scores, const float *weights, const float *bias, const float *hidden,
                       int classes, int size) noexcept
