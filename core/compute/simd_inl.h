// Shared by the *_simd.cpp files, which Highway compiles once for each instruction set.
#if defined(POOLBENCH_SIMD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POOLBENCH_SIMD_INL_H
#undef POOLBENCH_SIMD_INL_H
#else
#define POOLBENCH_SIMD_INL_H
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace poolbench::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;

using Floats = CappedTag<float, 16>;
using Ints = RebindToSigned<Floats>;
using FloatVector = Vec<Floats>;
using IntVector = Vec<Ints>;
inline constexpr std::size_t kLanes = MaxLanes(Floats());

/// Calls `body(tag, index)` for whole vectors, and then for the rest one lane at a time.
template <class Body>
HWY_INLINE void forLanes(std::size_t count, const Body& body) {
  const std::size_t whole = count - count % kLanes;
  for (std::size_t index = 0; index < whole; index += kLanes) body(Floats(), index);
  for (std::size_t index = whole; index < count; ++index) body(CappedTag<float, 1>(), index);
}

template <class Tag>
HWY_INLINE Vec<RebindToSigned<Tag>> loadBytes(Tag /*tag*/, const std::int8_t* bytes) {
  return PromoteTo(RebindToSigned<Tag>(), LoadU(Rebind<std::int8_t, Tag>(), bytes));
}

template <class Tag>
HWY_INLINE Vec<Tag> clampTo(Tag tag, Vec<Tag> value, float limit) {
  return Min(Max(value, Set(tag, -limit)), Set(tag, limit));
}

}  // namespace poolbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
