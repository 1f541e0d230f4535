#include "core/compute/vector_ops.h"
#include "core/pooling/generalized_max.h"
#include "core/pooling/operators.h"

namespace poolbench {
namespace {

template <class Visit>
void forEachWeight(const WordWeights& weights, const Members& members, const Visit& visit) {
  for (const DescriptorSpan& span : members) {
    for (const WordWeight entry : weights.of(span.first, span.end))
      visit(entry.word, entry.weight());
  }
}

void poolWeightsByNorm(const WordWeights& weights, const Members& members, float p,
                       std::span<float> pooled) {
  std::vector<float> values;
  forEachWeight(weights, members, [&](int /*word*/, float weight) { values.push_back(weight); });
  const float largest = std::max(largestMagnitude(values), 1e-30F);
  std::vector<float> powers(values.size());
  addPowers(powers.data(), 1 / largest, values.data(), p, values.size());
  const float* next = powers.data();
  forEachWeight(weights, members, [&](int word, float /*weight*/) { pooled[word] += *next++; });
  takeRoots(pooled, p, largest);
}

void equalizeWeights(const WordWeights& weights, const Members& members, float ridge,
                     std::span<float> pooled) {
  float squares = 0;
  forEachWeight(weights, members, [&](int /*word*/, float weight) { squares += weight * weight; });
  const auto addProducts = [&](const float* vector, float* sum) {
    for (const DescriptorSpan& span : members) {
      for (int descriptor = span.first; descriptor < span.end; ++descriptor) {
        float similarity = 0;
        for (const WordWeight entry : weights.of(descriptor))
          similarity += entry.weight() * vector[entry.word];
        for (const WordWeight entry : weights.of(descriptor))
          sum[entry.word] += similarity * entry.weight();
      }
    }
  };
  if (squares > 0)
    equalizeSimilarities(addProducts, ridge * squares / memberCount(members), pooled);
}

}  // namespace

void poolWeights(const WordWeights& weights, const Members& members, const PoolingOptions& options,
                 bool byMagnitude, std::span<float> pooled) {
  using enum PoolingOptions::Operator;
  if (options.op == Lp) return poolWeightsByNorm(weights, members, options.p, pooled);
  if (options.op == Max) {
    return forEachWeight(weights, members, [&](int word, float weight) {
      pooled[word] = std::max(pooled[word], byMagnitude ? std::abs(weight) : weight);
    });
  }
  forEachWeight(weights, members, [&](int word, float weight) { pooled[word] += weight; });
  if (options.op == GeneralizedMax) equalizeWeights(weights, members, options.ridge, pooled);
}

}  // namespace poolbench
