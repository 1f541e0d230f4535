#include "core/workspace/matrix_file.h"

#include <array>
#include <charconv>

#include "core/compute/atomic_file.h"
#include "core/compute/errors.h"
#include "core/descriptors/npy.h"
#include "core/report/table_formats.h"

namespace poolbench {
namespace {

template <class Number>
void appendLibsvmNumber(QByteArray& line, char before, Number number) {
  std::array<char, 32> text{before};
  line.append(text.data(), std::to_chars(text.data() + 1, text.end(), number).ptr - text.data());
}

}  // namespace

MatrixFile::MatrixFile(const QString& path, Kind kind, std::int64_t rows, std::int64_t columns,
                       QStringList classes)
    : file_(path),
      kind_(kind),
      numpy_(path.endsWith(".npy", Qt::CaseInsensitive)),
      classes_(std::move(classes)) {
  if (!takes(path)) {
    throw InputError(
        Text::tr("Cannot write %1: end its name in .npy for NumPy, or .svm for LIBSVM.").arg(path));
  }
  if (!file_.open(QIODevice::WriteOnly)) throw writeError(file_);
  if (numpy_) write(npyHeader(std::array{rows, columns}));
}

bool MatrixFile::takes(const QString& path) {
  const auto named = [&](const char* ending) { return path.endsWith(ending, Qt::CaseInsensitive); };
  return named(".npy") || named(".svm") || named(".libsvm") || named(".txt");
}

void MatrixFile::addRow(const QString& image, const std::vector<int>& labels,
                        std::span<const float> values) {
  QStringList numbers;
  QStringList names;
  for (const int label : labels) {
    numbers << QString::number(label + 1);
    names << classes_[label];
  }
  const QString label = labels.empty() ? "0" : numbers.join(',');
  index_.rows.push_back({{image}, {label}, {names.join(';')}});
  if (numpy_)
    return write({reinterpret_cast<const char*>(values.data()),
                  static_cast<qsizetype>(values.size_bytes())});

  QByteArray line = label.toUtf8();
  // A precomputed kernel starts with the row's number, and may not leave out zeros.
  if (kind_ == Kind::Kernel) appendLibsvmNumber(line += " 0", ':', index_.rows.size());
  for (std::size_t column = 0; column < values.size(); ++column) {
    if (kind_ == Kind::Features && values[column] == 0) continue;
    appendLibsvmNumber(line, ' ', column + 1);
    appendLibsvmNumber(line, ':', values[column]);
  }
  write(line += '\n');
}

void MatrixFile::commit() {
  if (!file_.commit()) throw writeError(file_);
  saveTable(indexPath(), index_);
}

void MatrixFile::write(QByteArrayView bytes) {
  if (file_.write(bytes.data(), bytes.size()) != bytes.size()) throw writeError(file_);
}

}  // namespace poolbench
