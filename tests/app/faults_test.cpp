#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <QDirIterator>
#include <QImage>
#include <csignal>

#include "core/compute/random.h"
#include "core/store/database.h"
#include "core/store/store.h"
#include "tests/app/program.h"

namespace poolbench::testing {

class FaultsTest : public QObject {
  Q_OBJECT

  const QString sweep_ =
      Program::small("--set vocabulary.size=3,4 --set pooling.layout=1x1,2x2,1x3");
  QJsonArray figures_;
  int sweepMs_ = 0;
  std::unique_ptr<Program> program_;

  QString storePath() const { return program_->path("workspace/runs.sqlite"); }

  /// Each test image's scores, which a stale or damaged input would move.
  QJsonArray details(const QString& options = {}) const {
    return program_->run("runs --json --details " + options).ofRuns("details");
  }

  void verifySweepFinishes() const {
    VERIFY_DONE(program_->run(sweep_));
    QVERIFY(details() == figures_);
  }

  /// No file may grow beyond `bytes`, which is how a full disk looks to the program.
  Finished runWithFileLimit(const QString& arguments, rlim_t bytes) const {
    program_->beforeExec = [bytes] {
      const rlimit limit{bytes, bytes};
      ::setrlimit(RLIMIT_FSIZE, &limit);
    };
    // Given a temporary folder, the thread sanitizer writes there before main, and dies of the
    // limit.
    const QProcessEnvironment usual = program_->environment;
    program_->environment.insert("TMPDIR", program_->path("missing"));
    Finished finished = program_->run(arguments);
    program_->environment = usual;
    program_->beforeExec = {};
    return finished;
  }

  bool isRunning() const {
    if (!QFileInfo::exists(storePath())) return false;
    return std::ranges::count(Store(storePath()).runs(), RunStatus::Running, &RunRecord::status) >
           0;
  }

  static QString longSweep() {
    QStringList seeds;
    for (int seed = 0; seed < 300; ++seed) seeds << QString::number(seed);
    return Program::small("--set protocol.seed=" + seeds.join(','));
  }

 private slots:
  void initTestCase() {
    init();
    QElapsedTimer timer;
    timer.start();
    VERIFY_DONE(program_->run(sweep_));
    sweepMs_ = static_cast<int>(timer.elapsed());
    figures_ = details();
    QCOMPARE(figures_.size(), 6);
  }

  void init() { program_ = std::make_unique<Program>(); }

  void fiftyKillsLoseNothing() {
    Random random(1);
    std::size_t finishedBefore = 0;
    int interruptions = 0;
    for (int kills = 0; kills < 50;) {
      const auto process = program_->start(sweep_);
      process->waitForFinished(static_cast<int>(random.below(sweepMs_)));
      process->kill();
      const int status = waitFor(*process).status;
      QVERIFY(status <= 0);
      kills += status != 0;

      std::size_t finished = 0;
      for (const RunRecord& run : Store(storePath()).runs()) {
        QVERIFY(run.status == RunStatus::Done || run.status == RunStatus::Interrupted);
        finished += run.status == RunStatus::Done;
        interruptions += run.status == RunStatus::Interrupted;
      }
      QVERIFY(finished >= std::exchange(finishedBefore, finished));
      QVERIFY(Database(storePath(), true)
                  .integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1);
      if (finished < 6) continue;
      QVERIFY(details() == figures_);
      QVERIFY(QDir(program_->path("workspace")).removeRecursively());
      finishedBefore = 0;
    }
    QVERIFY(interruptions > 0);
    verifySweepFinishes();
  }

  void signalsStopCleanly() {
    for (const int signal : {SIGINT, SIGTERM}) {
      const auto process = program_->start(longSweep());
      QTRY_VERIFY_WITH_TIMEOUT(isRunning(), 60'000);
      ::kill(static_cast<pid_t>(process->processId()), signal);
      VERIFY_EXIT(waitFor(*process), 128 + signal, "Stopped");
      const QJsonArray statuses = program_->run("runs --json").ofRuns("status");
      QVERIFY(statuses.contains("interrupted") && !statuses.contains("running") &&
              !statuses.contains("queued"));
    }
    QCOMPARE(program_->run("resume 300 --json").ofRuns("status"), QJsonArray{"done"});
  }

  void aFullDiskIsAClearErrorAndHeals() {
    for (const rlim_t bytes : {0, 1000, 20'000}) {
      VERIFY_EXIT(runWithFileLimit(sweep_, bytes), 1, program_->path("workspace"));
    }
    verifySweepFinishes();
  }

  void aDiskThatFillsKeepsTheFinishedRuns() {
    const QString sweep = sweep_ + " --set protocol.splits=100";
    VERIFY_EXIT(runWithFileLimit(sweep, 180'000), 1, "runs.sqlite");
    const QJsonArray statuses = program_->run("runs --json").ofRuns("status");
    QVERIFY(statuses.contains("done") && statuses.contains("interrupted"));
    const Finished healed = program_->run(sweep);
    VERIFY_DONE(healed);
    QCOMPARE(healed.ofRuns("splits"), program_->run(sweep + " --workspace cold").ofRuns("splits"));
  }

  void aCacheThatCannotBeWrittenFailsTheRuns() {
    VERIFY_DONE(program_->run("check scenes"));
    VERIFY_DONE(program_->run("runs"));
    program_->runOther("chmod", {"-R", "a-w", "workspace/cache"});
    program_->beforeExec = [] { ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
    const bool protectable = program_->runOther("touch", {"workspace/cache/probe"}).status != 0;
    const Finished failed = program_->run(sweep_);
    program_->runOther("chmod", {"-R", "u+w", "workspace"});
    if (!protectable) QSKIP("This user can write to read-only folders");
    VERIFY_EXIT(failed, 1, "Cannot write to the cache");
    QCOMPARE(failed.ofRuns("status").toVariantList().count("failed"), 6);
    verifySweepFinishes();
  }

  void aReadOnlyWorkspaceStillReports() {
    VERIFY_DONE(program_->run(sweep_));
    program_->runOther("chmod", {"-R", "a-w", "workspace"});
    const auto unprotect = qScopeGuard([&] {
      program_->runOther("chmod", {"-R", "u+w", "workspace"});
    });
    // Without this capability, root too is bound by permissions.
    program_->beforeExec = [] { ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
    if (program_->runOther("touch", {"workspace/probe"}).status == 0)
      QSKIP("This user can write to read-only folders");
    verifySweepFinishes();
    VERIFY_DONE(program_->run("compare 1 2"));
    VERIFY_EXIT(program_->run(Program::small("--set protocol.seed=5")), 1, "read-only");
    VERIFY_EXIT(program_->run("runs 1 --delete"), 1, "read-only");
  }

  void aDamagedCacheIsRecomputed() {
    VERIFY_DONE(program_->run(sweep_));
    Random random(2);
    int damaged = 0;
    for (QDirIterator next(program_->path("workspace/cache"), QDir::Files,
                           QDirIterator::Subdirectories);
         next.hasNext();) {
      QByteArray bytes = program_->read(next.next());
      const auto place = static_cast<qsizetype>(random.below(bytes.size()));
      bytes[place] = static_cast<char>(~bytes[place]);
      program_->write(next.filePath(), ++damaged % 2 == 0 ? bytes : bytes.left(place));
    }
    QVERIFY(damaged > 2 && QFile::remove(storePath()));
    verifySweepFinishes();
  }

  void anEditedImageIsNeverStale() {
    VERIFY_DONE(program_->run(Program::small()));
    const QString image = program_->images().first();
    QVERIFY(QImage(image).mirrored().save(image));
    QCOMPARE(program_->run(Program::small()).ofRuns("id"), QJsonArray{2});
    VERIFY_DONE(program_->run(Program::small("--workspace cold")));
    QVERIFY(details("2") == details("--workspace cold"));
    QVERIFY(details("2") != details("1"));
  }

  void aMovedDatasetKeepsItsRuns() {
    VERIFY_DONE(program_->run(sweep_));
    Database(storePath(), false).run("DELETE FROM split_results WHERE run = 6");
    Database(storePath(), false).run("UPDATE runs SET state = 'pending' WHERE id = 6");
    QVERIFY(QDir().rename(program_->path("scenes"), program_->path("moved")));
    VERIFY_DONE(program_->run("compare 1 2"));
    VERIFY_EXIT(program_->run("resume"), 2, "no longer at");
    VERIFY_EXIT(
        program_->run(
            "run moved --config small.toml --set vocabulary.size=3 --set pooling.layout=1x1"),
        0, "already stored");
    VERIFY_DONE(program_->run("resume 6"));
    QVERIFY(details() == figures_);
  }

  void aNewerWorkspaceIsRefusedUntouched() {
    VERIFY_DONE(program_->run("runs"));
    Database(storePath(), false).run("PRAGMA user_version = 1000");
    const QByteArray before = program_->read(storePath());
    VERIFY_EXIT(program_->run(sweep_), 2, "newer version");
    QCOMPARE(program_->read(storePath()), before);
  }

  void processesShareAWorkspace() {
    std::vector<std::unique_ptr<QProcess>> processes;
    processes.reserve(3);
    for (int i = 0; i < 3; ++i) processes.push_back(program_->start(sweep_));
    // Meanwhile, what a window does.
    Store store(storePath());
    while (!processes.back()->waitForFinished(5) &&
           processes.back()->state() != QProcess::NotRunning) {
      if (!store.runs().empty()) store.annotate(std::array<RunId, 1>{1}, "seen");
    }
    for (const auto& process : processes) {
      const Finished finished = waitFor(*process);
      VERIFY_DONE(finished);
      QCOMPARE(finished.ofRuns("status").toVariantList().count("done"), 6);
    }
    QVERIFY(details() == figures_);
  }
};

}  // namespace poolbench::testing

using poolbench::testing::FaultsTest;
POOLBENCH_SUITE(FaultsTest)
#include "faults_test.moc"
