#include "core/experiment/features/design.h"

#include "core/compute/parallel.h"
#include "core/experiment/features/stage_options.h"
#include "core/experiment/options.h"
#include "core/settings/choice.h"

namespace poolbench {
namespace {

/// Square-rooted residuals and maxima have a narrow range of sizes. Counts and sums do not.
bool survivesRounding(Encoding encoding, const PoolingOptions& pooling) {
  if (codesResiduals(encoding)) return pooling.power <= 0.6F;
  return encoding != Encoding::None && pooling.op == PoolingOptions::Operator::Max;
}

}  // namespace

Design::Design(const Settings& settings, const Layout& chosen, int channels, int partCount)
    : layout(chosen.text()),
      bins(chosen.bins(partCount)),
      normalization(normalizationOf(settings)),
      kernel(choiceOf<KernelType>(settings, "classifier.kernel")),
      streamed(settings.is("classifier.solver", "sgd")) {
  const PoolingOptions pooling = poolingOptionsOf(settings);
  const bool rounded =
      kernel == KernelType::Linear && survivesRounding(encodingOptionsOf(settings).method, pooling);
  for (int channel = 0; channel < channels; ++channel) {
    for (const Bin& bin : bins) requests.push_back({channel, pooling, rounded, bin.shape});
  }
}

Design Design::onlyBin(int bin) const {
  Design single = *this;
  single.layout = QString::number(bin) + " of " + layout;
  single.bins = {bins[bin]};
  single.requests.clear();
  for (std::size_t at = bin; at < requests.size(); at += bins.size())
    single.requests.push_back(requests[at]);
  return single;
}

Matrix normalizingFactors(const Design& design, const std::vector<std::vector<double>>& norms,
                          const Settings& settings, const Dataset& dataset,
                          const std::vector<int>& images, const Job& job) {
  const std::size_t bins = design.bins.size();
  const double channelShare = std::pow(design.channels(), -1 / design.normalization.p);
  Matrix factors(images.size(), design.requests.size());
  parallelRanges(job.silent(), images.size(), 256, [&](std::size_t begin, std::size_t end) {
    std::vector<double> own(bins);
    for (std::size_t row = begin; row < end; ++row) {
      const PartPositions parts = partPositions(settings, dataset, dataset.samples[images[row]]);
      for (std::size_t first = 0; first < design.requests.size(); first += bins) {
        for (std::size_t bin = 0; bin < bins; ++bin) own[bin] = norms[first + bin][row];
        const std::vector<double> found = design.normalization.factors(design.bins, own, parts);
        for (std::size_t bin = 0; bin < bins; ++bin)
          factors(row, first + bin) = found[bin] * channelShare;
      }
    }
  });
  return factors;
}

}  // namespace poolbench
