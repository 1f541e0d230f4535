#pragma once

#include "core/encoding/encoder.h"
#include "core/pooling/membership.h"

namespace poolbench {

struct PoolingOptions {
  /// In the order of the setting's words.
  enum class Operator { Max, Sum, Mean, Lp, GeneralizedMax };

  Operator op = Operator::Sum;
  float p = 2;      ///< Of Lp.
  float ridge = 1;  ///< Of GeneralizedMax, in units of the codes' mean squared norm.
  float power = 1;
  bool perWord = false;

  auto operator<=>(const PoolingOptions&) const = default;
};

/// One row a bin, power-normalized. A bin's row does not depend on the other bins.
Matrix poolBins(const Encoder& encoder, const Codes& codes, std::span<const Members> bins,
                const PoolingOptions& options);

}  // namespace poolbench
