#include "tests/app/loopback_slurm.h"

#include <netinet/in.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <QStandardPaths>
#include <csignal>

namespace poolbench::testing {
namespace {

constexpr const char* kSlurmConfiguration = R"(ClusterName=test
SlurmctldHost=%2(127.0.0.1)
SlurmctldPort=%4
SlurmdPort=%5
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=%3
SlurmdUser=%3
AuthInfo=socket=%1/munge.socket
StateSaveLocation=%1/state
SlurmdSpoolDir=%1/spool
SlurmctldPidFile=%1/slurmctld.pid
SlurmdPidFile=%1/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=%2 NodeAddr=127.0.0.1 CPUs=2 RealMemory=2000 State=UNKNOWN
PartitionName=test Nodes=ALL Default=YES State=UP
)";

QString findSlurmProgram(const QString& name) {
  return QStandardPaths::findExecutable(name, qEnvironmentVariable("PATH").split(':')
                                                  << "/usr/sbin");
}

QString freeLoopbackPort() {
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
  if (::bind(probe, reinterpret_cast<sockaddr*>(&address), size) == 0) {
    ::getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size);
  }
  ::close(probe);
  return QString::number(ntohs(address.sin_port));
}

}  // namespace

LoopbackSlurm::LoopbackSlurm(Program& program) : program_(program) { obstacle_ = start(); }

LoopbackSlurm::~LoopbackSlurm() {
  if (obstacle_.isEmpty()) program_.runOther("scancel", {"--partition=test"});
  for (auto daemon = daemons_.rbegin(); daemon != daemons_.rend(); ++daemon) {
    (*daemon)->terminate();
    (*daemon)->waitForFinished(10'000);
  }
}

QString LoopbackSlurm::start() {
  for (const QString& name : program_.environment.keys()) {
    if (name.startsWith("SLURM_") || name.startsWith("SBATCH_")) program_.environment.remove(name);
  }
  program_.environment.insert("SLURM_CONF", folder_.filePath("slurm.conf"));
  for (const QString name : {"mungekey", "munged", "slurmctld", "slurmd", "sbatch"}) {
    if (findSlurmProgram(name).isEmpty()) {
      return "There is no " + name + ": scripts/install-packages.sh slurm installs it";
    }
  }

  const QString folder = folder_.path();
  const QString host = QSysInfo::machineHostName().section('.', 0, 0);
  const passwd* user = ::getpwuid(::getuid());
  if (user == nullptr) return "This user has no name";
  program_.runOther("install", {"-d", "-m", "755", folder, folder + "/state", folder + "/spool"});
  program_.write(folder + "/slurm.conf",
                 QString(kSlurmConfiguration)
                     .arg(folder, host, user->pw_name, freeLoopbackPort(), freeLoopbackPort())
                     .toUtf8());
  program_.runOther(findSlurmProgram("mungekey"), {"--create", "--keyfile", folder + "/munge.key"});
  startDaemon("munged", {"--foreground", "--force", "--key-file", folder + "/munge.key", "--socket",
                         folder + "/munge.socket", "--pid-file", folder + "/munge.pid",
                         "--seed-file", folder + "/munge.seed"});
  if (!QTest::qWaitFor([&] { return QFileInfo::exists(folder + "/munge.socket"); }, 10'000)) {
    return "munged did not start: " + program_.read(folder + "/munged.log");
  }
  startDaemon("slurmctld", {"-D"});
  startDaemon("slurmd", {"-D", "-N", host});
  const auto idle = [&] {
    QTest::qWait(200);
    return program_.runOther("sinfo", {"-h", "-o", "%t"}).out == "idle\n";
  };
  if (QTest::qWaitFor(idle, 30'000)) return {};
  return "Slurm did not start: " + program_.read(folder + "/slurmctld.log").right(300) +
         program_.read(folder + "/slurmd.log").right(300);
}

void LoopbackSlurm::startDaemon(const QString& name, const QStringList& arguments) {
  QProcess& daemon = *daemons_.emplace_back(std::make_unique<QProcess>());
  daemon.setProcessEnvironment(program_.environment);
  daemon.setProcessChannelMode(QProcess::MergedChannels);
  daemon.setStandardOutputFile(folder_.filePath(name + ".log"));
  // So that none outlives a test that crashes.
  daemon.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGTERM); });
  daemon.start(findSlurmProgram(name), arguments);
}

}  // namespace poolbench::testing
