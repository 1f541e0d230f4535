#pragma once

#include "core/dataset/dataset.h"
#include "core/learning/additive_kernels.h"
#include "core/pooling/normalization.h"
#include "core/pooling/pooling.h"
#include "core/settings/settings.h"

namespace poolbench {

/// One bin's vectors in one channel: the unit of pooling work, and of the kernel cache.
struct BinRequest {
  int channel = 0;
  PoolingOptions pooling{};
  bool rounded = false;  ///< Kept in 7 bits, not as floats.
  BinShape shape{};

  auto operator<=>(const BinRequest&) const = default;
};

/// How codes become one vector an image, and how those are compared.
struct Design {
  QString layout;
  std::vector<Bin> bins;
  /// The parts of the vector, in order: channel by channel, each with all the bins.
  std::vector<BinRequest> requests;
  Normalization normalization;
  KernelType kernel;
  bool streamed;  ///< For the primal solver.

  /// `chosen` stands in for the settings' own layout.
  Design(const Settings& settings, const Layout& chosen, int channels, int partCount);

  Design onlyBin(int bin) const;

  int channels() const { return requests.size() / bins.size(); }
  /// Whether its kernel is a weighted sum of its bins' Gram matrices.
  bool addsOverGrams() const { return kernel == KernelType::Linear && !streamed; }
};

/// For each image and each of the design's requests, the number that normalizes its pooled vector.
/// `norms` has, for each request, every image's p-norm.
Matrix normalizingFactors(const Design& design, const std::vector<std::vector<double>>& norms,
                          const Settings& settings, const Dataset& dataset,
                          const std::vector<int>& images, const Job& job);

}  // namespace poolbench
