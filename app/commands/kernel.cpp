#include <QFileInfo>
#include <list>
#include <set>

#include "app/commands/commands.h"
#include "app/outputs.h"
#include "app/running.h"
#include "core/experiment/kernel_export.h"
#include "core/workspace/matrix_file.h"

namespace poolbench {
namespace {

void exportKernel(Invocation& invocation) {
  const Settings settings = invocation.settings();
  protectMaps(invocation.arguments(), settings);
  const Experiment experiment = prepareExperiment(invocation.dataset(), settings);
  const Dataset& dataset = *experiment.dataset;
  const int index = invocation.split(experiment);
  const Split& split = experiment.splits[index];

  const qint64 columns = std::ssize(split.train);
  const std::map<QString, const std::vector<int>*> sets{
      {"--out", &split.train}, {"--validation", &split.validation}, {"--test", &split.test}};
  std::list<MatrixFile> files;
  std::set<QString> taken;
  std::vector<MatrixFile*> fileOfSample(dataset.samples.size());
  QJsonObject json;
  QString text;
  for (const auto& [option, samples] : sets) {
    if (!invocation.arguments().has(option)) continue;
    const QString path = invocation.outputPath(option);
    if (!taken.insert(QFileInfo(path).absoluteFilePath()).second)
      throw InputError(path + " is named twice.");
    const qint64 rows = std::ssize(*samples);
    MatrixFile& file =
        files.emplace_back(path, MatrixFile::Kind::Kernel, rows, columns, dataset.classes);
    for (const int sample : *samples) fileOfSample[sample] = &file;
    json[option.mid(2)] = QJsonObject{
        {"path", path}, {"index", file.indexPath()}, {"shape", QJsonArray{rows, columns}}};
    text += QString("Wrote %1: %2 x %3. %4 names the rows.\n")
                .arg(path, QString::number(rows), QString::number(columns), file.indexPath());
  }

  const Cache& cache = invocation.workspace().cache();
  announceLongWork(invocation, estimateKernel(experiment, index, cache, invocation.job().silent()),
                   "1 kernel");
  visitKernelRows(experiment, index, cache, invocation.job(),
                  [&](int sample, std::span<const float> row) {
                    const Sample& image = dataset.samples[sample];
                    if (MatrixFile* file = fileOfSample[sample])
                      file->addRow(image.path, image.labels, row);
                  });
  for (MatrixFile& file : files) file.commit();
  invocation.print(json, text);
}

}  // namespace

Command kernelCommand() {
  return {"kernel", "Write a split's kernel matrices",
          "Each file is .npy for NumPy, or .svm for LIBSVM's -t 4. Its columns are the training "
          "images, and FILE.csv lists each row's image and label.",
          withSettingOptions(
              {datasetOption(),
               {"--out", "FILE", "The file for the training images' rows", Option::Required},
               {"--test", "FILE", "The file for the test images' rows"},
               {"--validation", "FILE", "The file for the validation images' rows"},
               {"--split", "N", "Counting from 1. Default: 1"}}),
          exportKernel};
}

}  // namespace poolbench
