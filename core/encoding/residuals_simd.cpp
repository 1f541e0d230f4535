#include "core/encoding/residuals_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/encoding/residuals_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd_inl.h"

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

void writeResidualsKernel(const ResidualWord& shared, float mass, const float* first,
                          const float* second, float unit, float* code) {
  const ResidualWord word = shared;  // A copy, which no store can alias.
  forLanes(word.length, [=](auto tag, std::size_t at) HWY_ATTR {
    const auto mean = LoadU(tag, word.mean + at);
    const auto sum = Mul(LoadU(tag, first + at), Set(tag, unit));
    const auto centred = NegMulAdd(Set(tag, mass), mean, sum);
    StoreU(Mul(centred, LoadU(tag, word.firstScale + at)), tag, code + at);
    if (word.precision == nullptr) return;
    const auto squares =
        NegMulAdd(mean, Add(sum, centred), Mul(LoadU(tag, second + at), Set(tag, unit)));
    const auto excess = MulSub(squares, LoadU(tag, word.precision + at), Set(tag, mass));
    StoreU(Mul(excess, Set(tag, word.secondScale)), tag, code + word.length + at);
  });
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poolbench {

HWY_EXPORT(writeResidualsKernel);

void writeResiduals(const ResidualWord& word, float mass, const float* first, const float* second,
                    float unit, float* code) {
  HWY_DYNAMIC_DISPATCH(writeResidualsKernel)(word, mass, first, second, unit, code);
}

}  // namespace poolbench
#endif
