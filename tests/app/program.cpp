#include "tests/app/program.h"

#include <QDirIterator>
#include <QJsonDocument>

#include "core/dataset/synthetic.h"

namespace poolbench::testing {

QJsonObject Finished::json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }

QJsonArray Finished::ofRuns(const QString& field) const {
  QJsonArray values;
  for (const QJsonValue run : json().value("runs").toArray()) values.append(run[field]);
  return values;
}

Finished waitFor(QProcess& process) {
  process.waitForFinished(300'000);
  const bool exited = process.state() == QProcess::NotRunning &&
                      process.error() != QProcess::FailedToStart &&
                      process.exitStatus() == QProcess::NormalExit;
  return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
          process.readAllStandardError()};
}

Program::Program() : environment(QProcessEnvironment::systemEnvironment()) {
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
    environment.remove(name);
  environment.insert("POOLBENCH_WORKSPACE", path("workspace"));
  writeSyntheticDataset(path("scenes"), {.classes = 4, .imagesPerClass = 8, .side = 48});
  write("small.toml",
        "image.side = 48\ndescriptors.channels = 'sift'\ndescriptors.pca = 8\n"
        "vocabulary.size = 4\nvocabulary.samples = 500\nprotocol.splits = 3\n");
}

void Program::write(const QString& name, const QByteArray& bytes) const {
  QFile file(path(name));
  QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

QByteArray Program::read(const QString& name) const {
  QFile file(path(name));
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList Program::images() const {
  QStringList paths;
  for (QDirIterator next(path("scenes"), {"*.png", "*.jpg"}, QDir::Files,
                         QDirIterator::Subdirectories);
       next.hasNext();) {
    paths << next.next();
  }
  paths.sort();
  return paths;
}

std::unique_ptr<QProcess> Program::startOther(const QString& program,
                                              const QStringList& arguments) const {
  auto process = std::make_unique<QProcess>();
  process->setWorkingDirectory(folder_.path());
  process->setProcessEnvironment(environment);
  if (beforeExec) process->setChildProcessModifier(beforeExec);
  process->start(program, arguments);
  process->waitForStarted();
  return process;
}

Finished Program::runOther(const QString& program, const QStringList& arguments) const {
  return waitFor(*startOther(program, arguments));
}

std::unique_ptr<QProcess> Program::start(const QString& arguments) const {
  return startOther(POOLBENCH_PROGRAM, QProcess::splitCommand(arguments));
}

Finished Program::run(const QString& arguments) const { return waitFor(*start(arguments)); }

QString Program::small(const QString& more) {
  return "run scenes --config small.toml --json " + more;
}

}  // namespace poolbench::testing
