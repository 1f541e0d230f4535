#include "core/experiment/resolution.h"

#include <QFileInfo>
#include <set>

#include "core/compute/errors.h"
#include "core/experiment/features/describer.h"
#include "core/experiment/features/stage_options.h"
#include "core/experiment/options.h"
#include "core/experiment/training/search.h"

namespace poolbench {
namespace {

constexpr int kMostImagesForDual = 20'000;
constexpr std::int64_t kMaxVectorLength = 100'000'000;

/// Sizes from three quarters of the image down to a third, and stripes both ways.
const char* const kBinPool =
    "1x1/3x3@2x2/1x5@1x3/1x3@1x2/3x1@2x1/3x1/1x4/rect:0.125:0.125:0.75:0.75/1x1@3x3";

void resolve(Settings& settings, const QString& key, const QString& value) {
  if (settings.is(key, "auto")) settings.set(key, value);
}

QString flagText(bool flag) { return flag ? "true" : "false"; }

void resolveChannels(Experiment& experiment) {
  Settings& settings = experiment.settings;
  std::set<QString> choices;
  for (const Split& split :
       std::span(experiment.splits).first(sharesSpace(experiment) ? 1 : experiment.splits.size())) {
    if (!settings.is("descriptors.channels", "auto")) break;
    QStringList names;
    for (const ChannelId channel :
         channelsOf(settings, *experiment.dataset, sampledImages(experiment, split)))
      names << channelName(channel);
    names.removeDuplicates();
    choices.insert(names.join('+'));
  }
  if (choices.size() == 1) settings.set("descriptors.channels", *choices.begin());

  if (!settings.parts("descriptors.channels").contains("maps")) {
    settings.set("descriptors.maps", "none");
    return;
  }
  const QFileInfo folder(settings.text("descriptors.maps"));
  if (settings.is("descriptors.maps", "none") || !folder.isDir()) {
    throw InputError(
        Text::tr("descriptors.maps must name the folder of feature maps, but it is \"%1\".")
            .arg(folder.filePath()));
  }
  settings.set("descriptors.maps", folder.absoluteFilePath());
  if (!settings.is("descriptors.axes", "auto")) return;
  const Dataset& dataset = *experiment.dataset;
  settings.set(
      "descriptors.axes",
      MapFiles(settings, dataset).guessAxes(dataset.samples[experiment.splits[0].train[0]]));
}

void requireCompatible(const Settings& settings) {
  const Encoding method = encodingOptionsOf(settings).method;
  const bool selects = !settings.is("vocabulary.selection", "none");
  const bool linear = settings.is("classifier.kernel", "linear");
  if (selects && (method == Encoding::Fisher || method == Encoding::None)) {
    throw InputError(Text::tr("vocabulary.selection chooses among the words of k-means, which "
                              "encoding.method=%1 does not use.")
                         .arg(settings.text("encoding.method")));
  }
  if (method != Encoding::None && settings.integer("vocabulary.samples") <
                                      settings.integer("vocabulary.size") * (selects ? 2 : 1)) {
    throw InputError(
        Text::tr("vocabulary.samples=%1 is too few for vocabulary.size=%2.")
            .arg(settings.text("vocabulary.samples"), settings.text("vocabulary.size")));
  }
  if (!linear && settings.is("classifier.solver", "sgd")) {
    throw InputError(Text::tr("classifier.solver=sgd works only with the linear kernel."));
  }
  const bool signedCodes =
      codesResiduals(method) || method == Encoding::Llc || method == Encoding::Sparse;
  const bool dropsSigns = settings.is("pooling.operator", "lp") ||
                          (settings.is("pooling.operator", "max") && !codesResiduals(method));
  if (!linear && signedCodes && !dropsSigns) {
    throw InputError(Text::tr("classifier.kernel=%1 needs pooled vectors without negative values, "
                              "which encoding.method=%2 with pooling.operator=%3 does not give.")
                         .arg(settings.text("classifier.kernel"), settings.text("encoding.method"),
                              settings.text("pooling.operator")));
  }
  if (settings.is("pooling.search", "bins") &&
      (!linear || settings.is("classifier.solver", "sgd"))) {
    throw InputError(
        Text::tr("pooling.search=bins works on Gram matrices, so it needs the linear kernel and "
                 "classifier.solver=dual."));
  }
}

void requireWithinLimits(const Experiment& experiment) {
  const Settings& settings = experiment.settings;
  const int side = settings.integer("image.side");
  std::int64_t patches = 0;
  for (const QString& window : settings.parts("descriptors.window")) {
    const PatchGrid grid =
        PatchGrid::dense({side, side}, window.toInt(), settings.integer("descriptors.stride"));
    if (grid.count() == 0) {
      throw InputError(Text::tr("descriptors.window=%1 does not fit in image.side=%2.")
                           .arg(grid.window)
                           .arg(side));
    }
    patches += grid.count() * settings.integer("descriptors.views");
  }
  if (patches > kMaxPatches) {
    throw InputError(Text::tr("These settings give %1 patches an image, and the limit is %2. Raise "
                              "descriptors.stride.")
                         .arg(patches)
                         .arg(kMaxPatches));
  }
  if (const std::int64_t length = vectorLength(experiment); length > kMaxVectorLength) {
    throw InputError(Text::tr("These settings give vectors of %1 values, and the limit is %2. Use "
                              "fewer bins or words.")
                         .arg(length)
                         .arg(kMaxVectorLength));
  }
}

}  // namespace

void resolveByEncoding(Settings& settings) {
  const Encoding method = encodingOptionsOf(settings).method;
  resolve(settings, "descriptors.pca", codesResiduals(method) ? "64" : "none");
  resolve(settings, "descriptors.xy", flagText(method == Encoding::Fisher));
  resolve(settings, "pooling.operator",
          method == Encoding::Llc || method == Encoding::Sparse ? "max" : "sum");
  resolve(settings, "pooling.power", codesResiduals(method) ? "0.5" : "1");
  if (settings.is("pooling.search", "layouts"))
    resolve(settings, "pooling.candidates", paperLayouts(settings).join('/'));
  if (settings.is("pooling.search", "bins")) resolve(settings, "pooling.candidates", kBinPool);
}

void resolveSettings(Experiment& experiment) {
  Settings& settings = experiment.settings;
  const Split& first = experiment.splits[0];
  resolveByEncoding(settings);
  resolve(settings, "image.crop", flagText(cropsToBoxes(settings, *experiment.dataset)));
  resolve(settings, "pooling.layout", layoutOf(settings, first.train.size()).text());
  const bool large =
      first.train.size() + first.validation.size() + first.test.size() > kMostImagesForDual;
  const bool mayStream =
      settings.is("classifier.kernel", "linear") && !settings.is("pooling.search", "bins");
  resolve(settings, "classifier.solver", large && mayStream ? "sgd" : "dual");
  requireCompatible(settings);
  resolveChannels(experiment);
  requireWithinLimits(experiment);
}

}  // namespace poolbench
