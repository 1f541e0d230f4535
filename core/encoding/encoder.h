#pragma once

#include <optional>

#include "core/encoding/reducer.h"
#include "core/encoding/residuals.h"
#include "core/vocabulary/codebook.h"
#include "core/vocabulary/lasso.h"
#include "core/vocabulary/mixture.h"

namespace poolbench {

struct EncodingOptions {
  Encoding method = Encoding::Fisher;
  int neighbours = 5;
  float softness = 0.35F;
  float lambda = 0.15F;
};

/// One image's codes in one channel, in the compact form that the cache keeps.
struct Codes {
  std::vector<PatchGrid> grids{};
  WordWeights weights{};         ///< For the codes that are nothing but weights.
  ContributionsByWord byWord{};  ///< With the descriptors, they give VLAD and Fisher codes.
  ByteRows descriptors{};
  Matrix unencoded{};  ///< For Encoding::None.

  static auto fields(auto& self) {
    return std::tie(self.grids, self.weights, self.byWord, self.descriptors, self.unencoded);
  }
};

class Encoder {
 public:
  Encoder(Vocabulary vocabulary, const EncodingOptions& options);

  const Vocabulary& vocabulary() const { return vocabulary_; }
  Encoding method() const { return options_.method; }
  /// Present for VLAD and Fisher codes.
  const std::optional<Residuals>& residuals() const { return residuals_; }
  /// Of one descriptor's code, and so of one bin's vector.
  int codeLength() const;

  Codes encode(const Descriptors& descriptors) const;

 private:
  WordWeights weigh(const MatrixView& reduced, const ByteRows& rounded) const;

  Vocabulary vocabulary_;
  EncodingOptions options_;
  Reducer reducer_;
  std::optional<Codebook> codebook_;
  std::optional<Lasso> lasso_;
  std::optional<Posteriors> posteriors_;
  std::optional<Residuals> residuals_;
};

}  // namespace poolbench
