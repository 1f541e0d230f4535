#include "ui/editor/tried_settings.h"

#include <QDir>

#include "core/compute/atomic_file.h"

namespace poolbench {

TriedSettings::TriedSettings(Session& session) : session_(session) {
  disk_.setMaxThreadCount(1);
  connect(&session, &Session::datasetChanged, this,
          [this] { exchange(session_.dataset()->fingerprint, {}); });
}

void TriedSettings::add(const Experiment& experiment) {
  const QByteArray identity = experiment.identity.hex().toLatin1();
  QSet<QByteArray>& known = identities_[experiment.dataset->fingerprint];
  if (known.contains(identity)) return;
  known.insert(identity);
  exchange(experiment.dataset->fingerprint, identity + '\n');
  emit changed();
}

int TriedSettings::count(const Dataset& dataset) const {
  const auto known = identities_.find(dataset.fingerprint);
  return known == identities_.end() ? 0 : static_cast<int>(known->second.size());
}

void TriedSettings::exchange(const Digest& dataset, const QByteArray& line) {
  disk_.start([this, dataset, line, folder = session_.workspace()->folder() + "/tried"] {
    QFile file(folder + '/' + dataset.hex());
    QString problem;
    if (!line.isEmpty()) {
      QDir().mkpath(folder);
      if (!file.open(QIODevice::Append) || file.write(line) < 0 || !file.flush()) {
        problem = writeError(file).message();
      }
      file.close();
    }
    QByteArrayList stored;
    if (file.open(QIODevice::ReadOnly)) stored = file.readAll().split('\n');
    stored.removeAll(QByteArray());
    QMetaObject::invokeMethod(this, [this, dataset, stored, problem] {
      identities_[dataset].unite({stored.begin(), stored.end()});
      if (!problem.isEmpty()) session_.reportError(problem);
      emit changed();
    });
  });
}

}  // namespace poolbench
