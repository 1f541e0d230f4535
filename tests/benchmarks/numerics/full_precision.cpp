#include "core/compute/parallel.h"
#include "core/compute/vector_ops.h"
#include "core/encoding/llc.h"
#include "core/experiment/features/design.h"
#include "core/experiment/features/vocabularies.h"
#include "core/experiment/options.h"
#include "core/learning/metrics.h"
#include "core/learning/svm.h"
#include "core/vocabulary/ranking.h"
#include "tests/benchmarks/numerics/measures.h"

namespace poolbench {
namespace {

Matrix productWithRows(const MatrixView& first, const MatrixView& second) {
  Matrix product = Matrix::Zero(first.rows(), second.rows());
  addProduct(product, first, second, Transposed::Second);
  return product;
}

template <class Visit>
void forEachMember(const Members& members, const Visit& visit) {
  for (const DescriptorSpan& span : members) {
    for (int descriptor = span.first; descriptor < span.end; ++descriptor) visit(descriptor);
  }
}

Matrix floatFisher(const Matrix& x, const Vocabulary& mixture, const std::vector<Members>& bins) {
  const Eigen::Index length = x.cols();
  const Matrix precisions = mixture.variances.cwiseInverse();
  Matrix moments(x.rows(), 2 * length);
  moments << x, x.cwiseAbs2();
  Matrix weights(precisions.rows(), 2 * length);
  weights << mixture.words.cwiseProduct(precisions), precisions / -2;
  const Eigen::ArrayXf costs =
      (mixture.variances.array().log() + mixture.words.array().square() * precisions.array())
          .rowwise()
          .sum();
  Matrix q = productWithRows(moments, weights);
  q.rowwise() += (mixture.priors.array().log() - costs.transpose() / 2).matrix();
  std::vector<std::vector<int>> words(x.rows());
  for (Eigen::Index row = 0; row < q.rows(); ++row) {
    q.row(row) = (q.row(row).array() - q.row(row).maxCoeff()).max(-30);
    exponentiate(rowOf(q, row));
    q.row(row) /= q.row(row).sum();
    for (int word = 0; word < q.cols(); ++word) {
      if (q(row, word) > 1e-4F) words[row].push_back(word);
    }
  }
  Matrix pooled(bins.size(), weights.size());
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    Eigen::Map<Matrix> sums(pooled.row(bin).data(), weights.rows(), weights.cols());
    sums.setZero();
    Eigen::ArrayXf mass = Eigen::ArrayXf::Zero(weights.rows());
    forEachMember(bins[bin], [&](int row) {
      for (const int word : words[row]) {
        mass[word] += q(row, word);
        addScaled(sums.row(word).data(), q(row, word), moments.row(row).data(), 2 * length);
      }
    });
    for (Eigen::Index word = 0; word < sums.rows(); ++word) {
      const auto mean = mixture.words.row(word).array();
      auto first = sums.row(word).head(length).array();
      auto second = sums.row(word).tail(length).array();
      second =
          ((second - 2 * mean * first + mass[word] * mean.square()) * precisions.row(word).array() -
           mass[word]) /
          std::sqrt(2 * mixture.priors[word]);
      first = (first - mass[word] * mean) *
              (precisions.row(word).array() / mixture.priors[word]).sqrt();
    }
    signedPower(rowOf(pooled, bin), 0.5F);
  }
  return pooled;
}

/// The weights of five words keep ten binary places here too, far below the noise of any choice of
/// words.
Matrix floatLlc(const Matrix& x, const Matrix& words, const std::vector<Members>& bins) {
  constexpr int kNeighbours = 5;
  Matrix scores = productWithRows(x, words);
  scores.rowwise() -= RowVector(words.rowwise().squaredNorm().transpose() / 2);
  Rows<int> nearest(x.rows(), kNeighbours);
  highestScores(scores.data(), scores.rows(), scores.cols(), kNeighbours, nearest.data());
  const std::size_t length = x.cols();
  const WordWeights codes = llcWeights({x.data(), length, static_cast<std::size_t>(x.rows()),
                                        words.data(), length, nearest.data(), kNeighbours});
  Matrix pooled = Matrix::Zero(bins.size(), words.rows());
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    forEachMember(bins[bin], [&](int row) {
      for (const WordWeight entry : codes.of(row))
        pooled(bin, entry.word) = std::max(pooled(bin, entry.word), entry.weight());
    });
  }
  return pooled;
}

std::vector<float> floatVector(const FeatureSpace& space, const Describer& describer,
                               const std::vector<Vocabulary>& vocabularies, int image) {
  const std::vector<Bin> bins = layoutOf(space.settings).bins();
  std::vector<float> vector;
  std::optional<Picture> picture;
  for (std::size_t channel = 0; channel < vocabularies.size(); ++channel) {
    const Vocabulary& vocabulary = vocabularies[channel];
    const auto described = describer.describe(image, space.channels[channel], picture);
    std::vector<Members> members;
    members.reserve(bins.size());
    for (const Bin& bin : bins)
      members.push_back(membersOf(described->grids, bin.shape.regions({})));
    const std::optional<Pca>& pca = vocabulary.reduction.pca;
    const Matrix pooled =
        pca ? floatFisher(
                  productWithRows(Matrix(described->values.rowwise() - pca->mean), pca->basis),
                  vocabulary, members)
            : floatLlc(described->values, vocabulary.words, members);
    const Eigen::VectorXd norms = pooled.rowwise().norm().cast<double>();
    const std::vector<double> factors =
        normalizationOf(space.settings).factors(bins, {norms.data(), bins.size()});
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
      const auto factor = static_cast<float>(factors[bin] / std::sqrt(vocabularies.size()));
      for (const float value : rowOf(pooled, bin)) vector.push_back(value * factor);
    }
  }
  return vector;
}

double accuracyOf(const KernelMatrix& kernel, const Dataset& dataset, const Split& split,
                  double cost) {
  Targets targets(dataset.classes.size());
  for (int label = 0; label < std::ssize(targets); ++label) {
    for (const int image : split.train)
      targets[label].push_back(dataset.samples[image].labels[0] == label ? Examples{1, 0}
                                                                         : Examples{0, 1});
  }
  Matrix own(split.train.size(), split.train.size());
  Matrix cross(split.test.size(), split.train.size());
  kernel.gather(split.train, split.train, own);
  kernel.gather(split.test, split.train, cross);
  const Classifier classifier = solveDual(own, targets, {cost, false}, {});
  const Matrix scores =
      productWithRows(cross, classifier.coefficients).rowwise() + classifier.biases;
  return meanClassScore(dataset, split.test,
                        {scores.data(), static_cast<std::size_t>(scores.size())});
}

}  // namespace

double fullPrecisionAccuracy(const Experiment& experiment, const Cache& cache) {
  const Dataset& dataset = *experiment.dataset;
  const FeatureSpace space = spaceOf(experiment, experiment.splits[0]);
  const Describer describer(dataset, space.settings);
  const std::vector<Vocabulary> vocabularies = fitVocabularies(space, describer, cache, {});
  std::vector<std::vector<float>> vectors(dataset.samples.size());
  parallelFor({}, vectors.size(), [&](std::size_t image) {
    vectors[image] = floatVector(space, describer, vocabularies, image);
  });
  KernelMatrix kernel(vectors.size(), vectors.size());
  const auto visit = [&](int row, std::size_t offset, std::size_t count,
                         const VectorSource::Visitor& visitor) {
    visitor({offset, count, 1, nullptr, &vectors[row][offset]});
  };
  fillKernel(kernel, KernelType::Linear, {vectors[0].size(), visit}, {});
  double total = 0;
  for (const Split& split : experiment.splits)
    total += accuracyOf(kernel, dataset, split, space.settings.number("classifier.cost"));
  return total / experiment.splits.size();
}

}  // namespace poolbench
