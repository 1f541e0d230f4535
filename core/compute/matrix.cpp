#include "core/compute/matrix.h"

#include <dnnl.h>
#include <hwy/targets.h>
#include <omp.h>

#include <stdexcept>

namespace poolbench {
namespace {

template <class Call>
void callOneDnn(const Call& call) {
  omp_set_num_threads(1);  // Holds for this thread only; our own pool keeps the cores busy.
  const dnnl_status_t status = call();
  if (status == dnnl_out_of_memory) throw std::bad_alloc();
  if (status != dnnl_success) throw std::logic_error("oneDNN refused a matrix product");
}

}  // namespace

void addProduct(Eigen::Ref<Matrix> sum, const MatrixView& first, const MatrixView& second,
                Transposed transposed) {
  if (first.size() == 0 || second.size() == 0) return;
  const bool flipFirst = transposed == Transposed::First;
  callOneDnn([&] {
    return dnnl_sgemm(flipFirst ? 'T' : 'N', transposed == Transposed::Second ? 'T' : 'N',
                      sum.rows(), sum.cols(), flipFirst ? first.rows() : first.cols(), 1,
                      first.data(), first.outerStride(), second.data(), second.outerStride(), 1,
                      sum.data(), sum.outerStride());
  });
}

void multiplyBytes(Eigen::Ref<Rows<std::int32_t>> products,
                   const Eigen::Ref<const Rows<std::uint8_t>>& first,
                   const Eigen::Ref<const Rows<std::uint8_t>>& second) {
  const std::int32_t noOffset = 0;
  callOneDnn([&] {
    return dnnl_gemm_u8s8s32(
        'N', 'T', 'F', first.rows(), second.rows(), first.cols(), 1, first.data(),
        first.outerStride(), 0, reinterpret_cast<const std::int8_t*>(second.data()),
        second.outerStride(), 0, 0, products.data(), products.outerStride(), &noOffset);
  });
}

bool isPlainAvx2() {
  return dnnl_get_effective_cpu_isa() == dnnl_cpu_isa_avx2 &&
         (hwy::SupportedTargets() & HWY_AVX2) != 0;
}

}  // namespace poolbench
