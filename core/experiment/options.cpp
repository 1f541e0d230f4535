#include "core/experiment/options.h"

#include "core/encoding/encoding.h"
#include "core/settings/choice.h"

namespace poolbench {
namespace {

constexpr int kFewTrainingImages = 1000;

}  // namespace

bool cropsToBoxes(const Settings& settings, const Dataset& dataset) {
  return settings.is("image.crop", "auto") ? dataset.paperCrops : settings.flag("image.crop");
}

ReadOptions readOptions(const Settings& settings, const Dataset& dataset, const Sample& sample) {
  return {.side = settings.integer("image.side"),
          .enlarge = settings.flag("image.enlarge"),
          .crop = cropsToBoxes(settings, dataset) ? sample.box : std::nullopt,
          .whiteLevel = dataset.whiteLevel};
}

PartPositions partPositions(const Settings& settings, const Dataset& dataset,
                            const Sample& sample) {
  PartPositions positions = sample.parts;
  if (positions.empty()) return positions;
  const QRectF frame = pictureRegion(sample.size, readOptions(settings, dataset, sample));
  for (std::optional<QPointF>& part : positions) {
    if (!part) continue;
    part =
        QPointF((part->x() - frame.x()) / frame.width(), (part->y() - frame.y()) / frame.height());
  }
  return positions;
}

Layout layoutOf(const Settings& settings, int trainingImages) {
  if (!settings.is("pooling.layout", "auto")) return Layout::parse(settings.text("pooling.layout"));
  // The paper's rule takes the middle case of its tables for few images, and the densest for more.
  const QStringList layouts = paperLayouts(settings);
  return Layout::parse(trainingImages <= kFewTrainingImages ? layouts[4] : layouts.last());
}

Normalization normalizationOf(const Settings& settings) {
  return {choiceOf<Normalization::Method>(settings, "normalization.method"),
          settings.number("normalization.p"), settings.number("normalization.w")};
}

QStringList paperLayouts(const Settings& settings) {
  const QStringList second = codesResiduals(choiceOf<Encoding>(settings, "encoding.method"))
                                 ? QStringList{"1x2@1x3", "1x3", "1x4@1x3"}
                                 : QStringList{"3x3@4x4", "4x4", "6x6@4x4"};
  QStringList layouts;
  for (const QString first : {"2x2", "3x3@2x2", "4x4@2x2"}) {
    for (const QString& last : second) layouts << "1x1+" + first + '+' + last;
  }
  return layouts;
}

}  // namespace poolbench
