#pragma once

#include <QAbstractListModel>

#include "ui/results/run_feed.h"

namespace poolbench {

/// The finished runs, newest first, for a drop-down list.
class RunChoices : public QAbstractListModel {
  Q_OBJECT

 public:
  using QAbstractListModel::QAbstractListModel;

  /// Each run is described by its values of `keys`.
  void set(RunSelection runs, const QStringList& keys);
  const RunRefs& runs() const { return runs_.runs; }
  /// -1 if it is not there.
  int rowOf(RunId id) const;

  int rowCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  RunSelection runs_;
  QStringList keys_;
};

}  // namespace poolbench
