#pragma once

#include <QRectF>
#include <memory>
#include <vector>

#include "core/experiment/experiment.h"
#include "core/pooling/layout.h"

namespace poolbench {

/// How many of a sample's descriptors each bin holds, in one channel. Pure geometry, and instant.
std::vector<int> descriptorCounts(const Settings& settings, const Dataset& dataset,
                                  const Sample& sample, std::span<const Bin> bins);

/// The p-norm of each bin's pooled vector in one channel.
struct BinNorms {
  QString channel;
  std::vector<double> before;
  std::vector<double> after;
};

/// For the first split's vocabulary, which is fitted unless it is cached.
std::vector<BinNorms> binNorms(const Experiment& experiment, int sample, const Cache& cache,
                               const Job& job);

}  // namespace poolbench
