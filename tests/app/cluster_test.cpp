#include <QDir>

#include "core/descriptors/feature_map.h"
#include "tests/app/loopback_slurm.h"

namespace poolbench::testing {

class ClusterTest : public QObject {
  Q_OBJECT

  Program program_;
  std::unique_ptr<LoopbackSlurm> slurm_;
  const QString workspace_ = "it's 100%a $HOME";
  const QString sweep_ =
      " scenes --config small.toml --json --set pooling.layout=1x1,2x2 --set vocabulary.size=3,4";

  Finished inWorkspace(const QString& arguments) const {
    return program_.run(arguments + " --workspace \"" + workspace_ + '"');
  }

 private slots:
  void initTestCase() { slurm_ = std::make_unique<LoopbackSlurm>(program_); }
  void cleanupTestCase() { slurm_.reset(); }

  void withoutSlurmItSaysSo() {
    Program bare;
    bare.environment.insert("PATH", bare.path("scenes"));
    VERIFY_EXIT(bare.run("submit" + sweep_), 1, "Slurm is not available");
  }

  void aRefusedJobIsNamed() {
    if (!slurm_->obstacle().isEmpty()) QSKIP(qPrintable(slurm_->obstacle()));
    const Finished refused = inWorkspace("submit --partition absent" + sweep_);
    VERIFY_EXIT(refused, 1, "poolbench-");
    QVERIFY(refused.err.contains("partition"));
  }

  void aLostTaskIsSubmittedAgainAndTheFiguresAreLocalOnes() {
    if (!slurm_->obstacle().isEmpty()) QSKIP(qPrintable(slurm_->obstacle()));
    const Finished held = inWorkspace(
        "submit --sbatch=--hold --partition test --time 7 --account lab --memory 0.5" + sweep_);
    VERIFY_DONE(held);
    QCOMPARE(held.json().value("submitted"), QJsonArray({0, 1}));
    const QString job = held.json().value("job").toString();
    QCOMPARE(program_.runOther("squeue", {"-h", "-o", "%P %l %a %m", "-j", job}).out,
             "test 7:00 lab 512M\n");
    QCOMPARE(inWorkspace("submit" + sweep_).json().value("submitted"), QJsonArray());

    VERIFY_DONE(program_.runOther("scancel", {job + "_1"}));
    program_.runOther("scontrol", {"release", job + "_0"});
    QTRY_VERIFY_WITH_TIMEOUT(program_.runOther("squeue", {"-h"}).out.isEmpty(), 120'000);
    QCOMPARE(inWorkspace("merge --json").json().value("added"), 2);
    QCOMPARE(inWorkspace("merge --json").json().value("added"), 0);

    const Finished merged = inWorkspace("submit --wait" + sweep_);
    VERIFY_EXIT(merged, 0, "with 1 task.");
    const Finished local = program_.run("run" + sweep_);
    QCOMPARE(merged.ofRuns("identity"), local.ofRuns("identity"));
    QCOMPARE(merged.ofRuns("splits"), local.ofRuns("splits"));
    QVERIFY(inWorkspace("runs 4 --json --details").ofRuns("details") ==
            program_.run("runs 4 --json --details").ofRuns("details"));
    QVERIFY(QFileInfo::exists(held.json().value("folder").toString() + "/task-1.log"));
  }

  void aFailedRunsCauseIsNamedEachWay() {
    if (!slurm_->obstacle().isEmpty()) QSKIP(qPrintable(slurm_->obstacle()));
    for (const QString& image : program_.images()) {
      const float value = NAN;
      const QString map =
          program_.path("maps/" + QDir(program_.path("scenes")).relativeFilePath(image) + ".npy");
      QVERIFY(QDir().mkpath(QFileInfo(map).path()));
      program_.write(map, npyHeader(std::array<std::int64_t, 3>{1, 1, 1}) +
                              QByteArray(reinterpret_cast<const char*>(&value), sizeof value));
    }
    const QString submit =
        "submit scenes --json --workspace failing --set descriptors.maps=maps "
        "--set descriptors.axes=hwc --set encoding.method=none ";
    VERIFY_EXIT(program_.run(submit + "--sbatch=--array=0-3"), 2, "--array=%N");
    VERIFY_EXIT(program_.run(submit + "--wait"), 1, ".npy");
    VERIFY_EXIT(program_.run("merge --workspace failing"), 1, ".npy");
    const Finished again = program_.run(submit + "--sbatch=--hold --sbatch=--array=%3");
    VERIFY_EXIT(again, 0, ".npy");
    const QString job = again.json().value("job").toString();
    QVERIFY(program_.runOther("scontrol", {"show", "job", job}).out.contains("Throttle=3"));
    VERIFY_DONE(program_.runOther("scancel", {job}));
  }

  void aFailedTaskIsNamedWithItsLog() {
    if (!slurm_->obstacle().isEmpty()) QSKIP(qPrintable(slurm_->obstacle()));
    const QString submit =
        "submit scenes --config small.toml --json --set protocol.seed=9 --workspace back\\slash";
    const QJsonObject held = program_.run(submit + " --sbatch=--hold").json();
    const auto waiting = program_.start(submit + " --wait");
    waiting->setReadChannel(QProcess::StandardError);
    QVERIFY(waiting->waitForReadyRead(60'000));
    QVERIFY(QFile::remove(program_.images().first()));
    program_.runOther("scontrol", {"release", held["job"].toString()});
    VERIFY_EXIT(waitFor(*waiting), 1, "Job " + held["job"].toString() + "_0");
    QVERIFY(program_.read(held["folder"].toString() + "/task-0.log").contains("has changed"));
  }
};

}  // namespace poolbench::testing

using poolbench::testing::ClusterTest;
POOLBENCH_SUITE(ClusterTest)
#include "cluster_test.moc"
