#include "app/commands/commands.h"
#include "app/saved_models.h"
#include "app/terminal/output.h"
#include "core/workspace/matrix_file.h"
#include "core/workspace/model_inputs.h"

namespace poolbench {
namespace {

void encodeImages(Invocation& invocation) {
  const QString out = invocation.outputPath();
  const ModelInputs inputs = modelInputs(invocation);
  const Model& model = inputs.model;
  const Dataset& images = inputs.images;
  const qint64 rows = std::ssize(images.samples);
  const qint64 columns = model.dimensions();
  saveVectors(out, model, images, invocation.job());
  const QString index = MatrixFile::indexPathOf(out);
  QJsonArray paths;
  for (const Sample& sample : images.samples) paths << sample.path;
  invocation.print({{"path", out},
                    {"index", index},
                    {"shape", QJsonArray{rows, columns}},
                    {"paths", paths},
                    {"skipped", skippedJson(images.skipped)}},
                   QString("Wrote %1: %2 in %3. %4 names the rows.\n")
                       .arg(out, counted(rows, "image"), counted(columns, "dimension"), index));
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
