#include "core/pooling/normalization.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace poolbench {
namespace {

/// The pyramid match kernel doubles the weight at each level after the first two.
double pyramidLevelWeight(double area) {
  return area > 0 ? std::max(1.0, 0.5 / std::sqrt(area)) : 1;
}

/// Equation 11: each bin's norm is w (k_s / sum k)^(1/p). With equal k this is separate
/// normalization.
std::vector<double> normalizeEachBinByShare(std::span<const double> shares,
                                            std::span<const double> norms, double p, double w) {
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  std::vector<double> factors(shares.size());
  for (std::size_t bin = 0; bin < shares.size(); ++bin) {
    if (norms[bin] > 0) factors[bin] = w * std::pow(shares[bin] / total, 1 / p) / norms[bin];
  }
  return factors;
}

/// One factor for all bins, each of which counts `shares` times.
std::vector<double> normalizeBinsTogether(std::span<const double> shares,
                                          std::span<const double> norms, double p, double w) {
  std::vector<double> factors(shares.size());
  const double largest = *std::ranges::max_element(norms);
  double sum = 0;  // Relative to the largest norm, so that no power overflows.
  for (std::size_t bin = 0; bin < shares.size(); ++bin) {
    if (norms[bin] > 0) sum += shares[bin] * std::pow(norms[bin] / largest, p);
  }
  for (std::size_t bin = 0; bin < shares.size(); ++bin) {
    if (norms[bin] > 0) factors[bin] = w * std::pow(shares[bin] / sum, 1 / p) / largest;
  }
  return factors;
}

}  // namespace

std::vector<double> Normalization::factors(std::span<const Bin> bins, std::span<const double> norms,
                                           const PartPositions& parts) const {
  std::vector<double> shares;
  for (const Bin& bin : bins) {
    shares.push_back(bin.repeats);
    if (method == Method::Hierarchical) shares.back() *= bin.shape.area(parts);
    if (method == Method::Pyramid) shares.back() *= pyramidLevelWeight(bin.shape.area(parts));
  }
  if (method == Method::Separate || method == Method::Hierarchical) {
    return normalizeEachBinByShare(shares, norms, p, w);
  }
  if (method != Method::None && !bins.empty()) return normalizeBinsTogether(shares, norms, p, w);
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    shares[bin] = norms[bin] > 0 ? std::pow(shares[bin], 1 / p) : 0;
  }
  return shares;
}

std::vector<double> Normalization::weights(std::span<const Bin> bins,
                                           const PartPositions& parts) const {
  std::vector<double> norms;
  for (const Bin& bin : bins) norms.push_back(bin.shape.area(parts) > 0 ? 1 : 0);
  return factors(bins, norms, parts);
}

}  // namespace poolbench
