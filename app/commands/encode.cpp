#include <QFileInfo>

#include "app/commands/commands.h"
#include "app/saved_models.h"
#include "app/terminal/output.h"
#include "core/workspace/matrix_file.h"

namespace poolbench {
namespace {

/// The model's numbers for the sample's classes. A loose image has the class of the nearest folder
/// around it that is named after one.
std::vector<int> labelsInModel(const Model& model, const Dataset& images, const Sample& sample) {
  QStringList names;
  for (const int label : sample.labels) names << images.classes[label];
  if (images.classes.isEmpty()) {
    for (const QString& folder : QFileInfo(sample.path).absolutePath().split('/')) {
      if (model.classes().contains(folder)) names = {folder};
    }
  }
  std::vector<int> labels;
  for (const QString& name : names) {
    if (const qsizetype label = model.classes().indexOf(name); label >= 0) labels.push_back(label);
  }
  return labels;
}

void encodeImages(Invocation& invocation) {
  const QString out = invocation.outputPath();
  const ModelInputs inputs = modelInputs(invocation);
  const Model& model = inputs.model;
  const Dataset& images = inputs.images;
  const qint64 rows = std::ssize(images.samples);
  const qint64 columns = model.dimensions();
  MatrixFile file(out, MatrixFile::Kind::Features, rows, columns, model.classes());
  QJsonArray paths;
  model.encode(images, invocation.job(), [&](int index, std::span<const float> vector) {
    const Sample& sample = images.samples[index];
    file.addRow(sample.path, labelsInModel(model, images, sample), vector);
    paths << sample.path;
  });
  file.commit();
  invocation.print(
      {{"path", out},
       {"index", file.indexPath()},
       {"shape", QJsonArray{rows, columns}},
       {"paths", paths},
       {"skipped", skippedJson(images.skipped)}},
      QString("Wrote %1: %2 in %3. %4 names the rows.\n")
          .arg(out, counted(rows, "image"), counted(columns, "dimension"), file.indexPath()));
}

}  // namespace

Command encodeCommand() {
  std::vector<Option> options = modelInputOptions();
  options.push_back({"--out", "FILE",
                     "The file to write: .npy for NumPy, or .svm for LIBLINEAR and LIBSVM",
                     Option::Required});
  return {"encode", "Write each image's normalized vector",
          "FILE.csv lists each row's image and label. An image has the label of the model's class "
          "that a folder around it is named after, or else 0.",
          options, encodeImages};
}

}  // namespace poolbench
