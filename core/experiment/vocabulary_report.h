#pragma once

#include <QRectF>
#include <vector>

#include "core/experiment/experiment.h"
#include "core/vocabulary/selection_pass.h"

namespace poolbench {

/// A descriptor's window, in fractions of the picture that training reads.
struct Patch {
  int sample = 0;
  QRectF rect;
};

struct WordReport {
  double gain = 0;                ///< Information gain in bits.
  std::vector<double> chiSquare;  ///< One a class.
  int images = 0;                 ///< Training images that contain it.
  std::vector<Patch> nearest;     ///< Nearest first, at most one an image.
};

struct VocabularyReport {
  QStringList channels;  ///< All of the experiment's; the rest is about the chosen one.
  std::vector<WordReport> words;
  std::vector<SelectionPass> passes;  ///< Empty without selection.
};

/// Measures one channel's words on that split's training images.
VocabularyReport reportVocabulary(const Experiment& experiment, int split, int channel,
                                  const Cache& cache, const Job& job);

/// The patches of one image whose nearest word is `word`.
std::vector<Patch> wordOccurrences(const Experiment& experiment, int split, int channel, int word,
                                   int sample, const Cache& cache, const Job& job);

}  // namespace poolbench
