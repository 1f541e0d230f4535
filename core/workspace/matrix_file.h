#pragma once

#include <QSaveFile>
#include <QStringList>
#include <span>
#include <vector>

#include "core/report/table.h"

namespace poolbench {

/// A matrix with one row an image, written row by row for other programs: NumPy's format if the
/// name ends in .npy, and LIBSVM's for .svm. `<name>.csv` lists each row's image and label.
/// Nothing is replaced before `commit`.
class MatrixFile {
 public:
  enum class Kind { Features, Kernel };

  /// Throws InputError for another extension. Every call throws Error if the disk refuses.
  MatrixFile(const QString& path, Kind kind, std::int64_t rows, std::int64_t columns,
             QStringList classes);

  /// Whether the name has one of those extensions.
  static bool takes(const QString& path);
  static QString indexPathOf(const QString& path) { return path + ".csv"; }

  /// `labels` index the classes. The files count them from 1, and write 0 for none.
  void addRow(const QString& image, const std::vector<int>& labels, std::span<const float> values);
  void commit();

  QString indexPath() const { return indexPathOf(file_.fileName()); }

 private:
  void write(QByteArrayView bytes);

  QSaveFile file_;
  Kind kind_;
  bool numpy_;
  QStringList classes_;
  Table index_{.columns = {{"path"}, {"label", Column::Kind::Number}, {"class"}}};
};

}  // namespace poolbench
