#pragma once

#include <QSet>
#include <map>

#include "ui/common/session.h"

namespace poolbench {

/// The different experiments that have shown a validation score on each dataset. The workspace
/// keeps them, because what the user has seen still steers their choices on another day.
class TriedSettings : public QObject {
  Q_OBJECT

 public:
  explicit TriedSettings(Session& session);

  void add(const Experiment& experiment);
  int count(const Dataset& dataset) const;

 signals:
  void changed();

 private:
  /// Appends `line` to the dataset's file, and takes in all that the file holds.
  void exchange(const Digest& dataset, const QByteArray& line);

  Session& session_;
  std::map<Digest, QSet<QByteArray>> identities_;
  /// Last, so that it finishes its writes before anything else is destroyed.
  QThreadPool disk_;
};

}  // namespace poolbench
