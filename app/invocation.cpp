#include "app/invocation.h"

#include <QFileInfo>
#include <QJsonDocument>

#include "app/outputs.h"
#include "app/terminal/interrupt.h"
#include "app/terminal/output.h"
#include "core/settings/presets.h"
#include "core/settings/settings_file.h"

namespace poolbench {

Job jobOf(const Arguments& arguments) {
  Job job;
  if (arguments.has("--threads")) job.threads = arguments.integer("--threads", 1, 1024);
  if (arguments.has("--memory"))
    job.memoryBytes = arguments.number("--memory", 0.01, 1e6) * kGibibyte;
  return job;
}

Option datasetOption() {
  return {"DATASET", "PATH",
          "A folder of images, or a list file. Default: the built-in synthetic sample"};
}

std::vector<Option> withSettingOptions(std::vector<Option> first, const std::vector<Option>& last) {
  QStringList names;
  for (const Preset& each : presets()) names << each.name;
  first.push_back({"--preset", "PRESET", "The settings to start from: " + names.join(", ")});
  first.push_back({"--config", "FILE", "A TOML file of settings, which overrides the preset"});
  first.push_back({"--set", "KEY=VALUE", "A setting, which overrides both; see poolbench options",
                   Option::Many});
  first.insert(first.end(), last.begin(), last.end());
  return first;
}

QJsonArray skippedJson(const std::vector<SkippedFile>& files) {
  QJsonArray json;
  for (const SkippedFile& file : files)
    json << QJsonObject{{"path", file.path}, {"reason", file.reason}};
  return json;
}

Invocation::Invocation(Arguments arguments)
    : arguments_(std::move(arguments)),
      workspace_(arguments_.text("--workspace")),
      job_(jobOf(arguments_)) {
  job_.stop = stopOnInterrupt();
  job_.progress = [this](Progress done) { progress_.show(done); };
  for (const char* option : {"DATASET", "PATH", "IMAGE", "--dataset", "--config"}) {
    for (const QString& input : arguments_.list(option)) protectFile(arguments_, input);
  }
  protectFile(arguments_, workspace_.storePath());
}

Sweep Invocation::sweep() const {
  const QString name = arguments_.text("--preset");
  Sweep sweep(name.isEmpty() ? Settings() : preset(name).settings);
  if (arguments_.has("--config")) sweep = readSettingsFile(arguments_.text("--config"), name);
  for (const QString& assignment : arguments_.list("--set")) sweep.assign(assignment);
  return sweep;
}

Settings Invocation::settings() const {
  const Sweep given = sweep();
  if (given.axes().empty()) return given.base();
  throw InputError(given.axes().front().key +
                   " has several values, and this subcommand takes one.");
}

std::shared_ptr<const Dataset> Invocation::dataset(const QString& option) {
  std::shared_ptr<const Dataset> dataset = workspace_.open(arguments_.text(option), job_);
  readingSeconds_ = elapsedSeconds();
  protectDataset(arguments_, *dataset);
  reportSkipped(*dataset);
  reportWithheld(*dataset);
  for (const QString& line : dataset->notes) note(line);
  progress_.restart();
  return dataset;
}

std::vector<Experiment> Invocation::experiments(const Sweep& sweep) {
  const std::vector<Settings> runs = sweep.expand();
  std::vector<Experiment> prepared = prepareExperiments(dataset(), runs, job_);
  for (std::size_t run = 0; run < runs.size(); ++run) {
    if (runs[run].is("protocol.train", "auto") ||
        !prepared[run].settings.is("protocol.train", "auto"))
      continue;
    note("A benchmark's official split is used whole, so protocol.train does not apply.");
    break;
  }
  return prepared;
}

int Invocation::split(const Experiment& experiment) const {
  if (!arguments_.has("--split")) return 0;
  return arguments_.integer("--split", 1, static_cast<int>(experiment.splits.size())) - 1;
}

QString Invocation::outputPath(const QString& option) const {
  const QFileInfo file(arguments_.text(option));
  if (file.isDir())
    throw InputError(QString("%1 takes a file, and %2 is a folder.").arg(option, file.filePath()));
  if (!QFileInfo(file.path()).isDir()) {
    throw InputError(
        QString("Cannot write %1: there is no folder %2.").arg(file.filePath(), file.path()));
  }
  return file.filePath();
}

void Invocation::print(const QJsonObject& json, const QString& text) {
  progress_.clear();
  printResult(this->json() ? QJsonDocument(json).toJson() : text.toUtf8());
}

void Invocation::note(const QString& line) {
  progress_.clear();
  printNote(line);
}

void Invocation::reportWithheld(const Dataset& dataset) {
  constexpr std::size_t kNamed = 5;
  const std::vector<SkippedFile>& files = dataset.withheld;
  for (std::size_t at = 0; at < std::min(kNamed, files.size()); ++at)
    note(QString("The given split leaves out %1: %2").arg(files[at].path, files[at].reason));
  if (files.size() > kNamed) {
    note(QString("It leaves out %1 more. poolbench check gives the reason for each.")
             .arg(files.size() - kNamed));
  }
}

void Invocation::reportSkipped(const Dataset& dataset) {
  // A partial copy of a benchmark lacks thousands, which would bury every other message.
  constexpr int kMissingFilesNamed = 20;
  int missing = 0;
  for (const SkippedFile& file : dataset.skipped) {
    if (!QFileInfo::exists(dataset.pathOf({file.path})) && !dataset.source.isEmpty() &&
        ++missing > kMissingFilesNamed)
      continue;
    note(QString("Skipped %1: %2").arg(file.path, file.reason));
  }
  if (missing > kMissingFilesNamed) {
    note(QString("Skipped %1 more that are missing. poolbench check lists them.")
             .arg(missing - kMissingFilesNamed));
  }
}

}  // namespace poolbench
