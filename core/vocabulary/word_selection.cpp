#include "core/vocabulary/word_selection.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/vocabulary/kmeans.h"

namespace poolbench {
namespace {

/// The entropy of these class counts, times their total.
double totalEntropy(const Eigen::VectorXi& counts) {
  const double total = counts.sum();
  double bits = 0;
  for (const int count : counts) bits -= count > 0 ? count * std::log2(count / total) : 0;
  return bits;
}

std::vector<int> highestFirst(const std::vector<double>& values) {
  std::vector<int> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int index) { return values[index]; });
  return order;
}

}  // namespace

void Presence::add(const std::vector<int>& labels, const std::vector<bool>& contains) {
  for (const int label : labels) {
    ++classSizes[label];
    for (Eigen::Index word = 0; word < containing.cols(); ++word) {
      containing(label, word) += contains[word] ? 1 : 0;
    }
  }
}

double informationGain(const Presence& presence, int word) {
  const Eigen::VectorXi& sizes = presence.classSizes;
  const Eigen::VectorXi with = presence.containing.col(word);
  return (totalEntropy(sizes) - totalEntropy(with) - totalEntropy(sizes - with)) /
         std::max(sizes.sum(), 1);
}

std::vector<double> chiSquares(const Presence& presence, int label) {
  const double n = presence.classSizes.sum();
  const Eigen::RowVectorXi everywhere = presence.containing.colwise().sum();
  std::vector<double> values;
  for (Eigen::Index word = 0; word < everywhere.size(); ++word) {
    const double a = presence.containing(label, word);  // In the class, with the word.
    const double b = everywhere[word] - a;              // Outside it, with the word.
    const double c = presence.classSizes[label] - a;    // In the class, without.
    const double d = n - a - b - c;                     // Outside it, without.
    const double margins = (a + c) * (b + d) * (a + b) * (c + d);
    values.push_back(margins > 0 ? n * (a * d - c * b) * (a * d - c * b) / margins : 0);
  }
  return values;
}

std::vector<int> bestWordsOfClass(const Presence& presence, int label, int count) {
  std::vector<int> best = highestFirst(chiSquares(presence, label));
  best.resize(std::min<std::size_t>(count, best.size()));
  return best;
}

SelectionPass chooseWords(const Presence& presence, int count, const SelectionOptions& options) {
  SelectionPass choice;
  std::vector<bool> passes;
  for (int word = 0; word < presence.containing.cols(); ++word) {
    choice.gains.push_back(informationGain(presence, word));
    passes.push_back(choice.gains.back() > options.gain);
  }
  for (int label = 0; label < presence.containing.rows(); ++label) {
    if (presence.classSizes[label] == 0) continue;
    for (const int word : bestWordsOfClass(presence, label, options.classWords))
      passes[word] = true;
  }
  choice.kept = highestFirst(choice.gains);
  const auto rest = std::stable_partition(choice.kept.begin(), choice.kept.end(),
                                          [&](int word) { return passes[word]; });
  choice.passed.assign(choice.kept.begin(), rest);
  std::ranges::sort(choice.passed);
  choice.kept.resize(options.literal ? std::max<std::size_t>(choice.passed.size(), 1) : count);
  return choice;
}

std::vector<SelectionPass> relearnWords(Matrix& words, const MatrixView& sample, const Range& range,
                                        const MeasurePresence& measure,
                                        const SelectionOptions& options, const Job& job) {
  const double first = words.rows();
  std::vector<SelectionPass> choices;
  for (int pass = 0; pass < options.passes; ++pass) {
    const Job passJob = job.step(pass, options.passes);
    const auto count =
        std::lround(first * std::pow(options.size / first, (pass + 1.0) / options.passes));
    choices.push_back(chooseWords(measure(words, passJob.part(0, 0.5)), count, options));
    words = refineWords(sample, range, words(choices.back().kept, Eigen::all), options.iterations,
                        passJob.part(0.5, 1));
  }
  return choices;
}

}  // namespace poolbench
