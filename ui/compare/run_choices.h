#pragma once

#include <QAbstractListModel>

#include "ui/results/run_feed.h"

namespace poolbench {

/// The finished runs, newest first, for a drop-down list.
class RunChoices : public QAbstractListModel {
  Q_OBJECT

 public:
  using QAbstractListModel::QAbstractListModel;

  struct Offer {
    RunSelection selection{};
    /// By dataset, the settings that differ among its runs.
    std::map<Digest, QStringList> keys{};
  };

  /// It looks at every run, so keep it off the window's thread.
  static Offer offerOf(const StoredRuns& stored);
  void set(Offer offer);
  /// Names first what differs between these two runs, since a narrow list cuts off the rest.
  void tellApart(int firstRow, int secondRow);
  const RunRefs& runs() const { return offer_.selection.runs; }
  /// -1 if it is not there.
  int rowOf(RunId id) const;

  int rowCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  Offer offer_;
  QStringList leadingKeys_;
};

}  // namespace poolbench
