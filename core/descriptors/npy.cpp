#include "core/descriptors/npy.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QStringList>
#include <QtEndian>
#include <algorithm>

#include "core/compute/errors.h"
#include "core/dataset/files.h"

namespace poolbench {
namespace {

const QByteArray kNpyMagic = "\x93NUMPY";

template <class Stored>
std::vector<Stored> storedValues(const char* data, std::size_t count, bool bigEndian) {
  std::vector<Stored> values(count);
  if (bigEndian) {
    qFromBigEndian<Stored>(data, count, values.data());
  } else {
    qFromLittleEndian<Stored>(data, count, values.data());
  }
  return values;
}

std::vector<float> floatValues(const char* data, std::size_t count, int width, bool bigEndian) {
  if (width == 4) return storedValues<float>(data, count, bigEndian);
  std::vector<float> values(count);
  if (width == 2) {
    qFloatFromFloat16(values.data(), storedValues<qfloat16>(data, count, bigEndian).data(), count);
  } else {
    std::ranges::copy(storedValues<double>(data, count, bigEndian), values.begin());
  }
  return values;
}

std::vector<float> fromFortranOrder(const NpyArray& array) {
  std::vector<float> values(array.values.size());
  for (std::size_t stored = 0; stored < values.size(); ++stored) {
    std::size_t rest = stored;
    std::size_t place = 0;
    for (const std::int64_t extent : array.shape) {
      place = place * extent + rest % extent;
      rest /= extent;
    }
    values[place] = array.values[stored];
  }
  return values;
}

}  // namespace

NpyArray parseNpy(const QByteArray& bytes, const QString& path) {
  const auto refuse = [&](const QString& cause) { return readError(path, cause); };
  if (bytes.size() < 12 || !bytes.startsWith(kNpyMagic))
    throw refuse(Text::tr("it is not a .npy file."));
  const bool firstVersion = bytes[6] == 1;
  const qsizetype headerStart = firstVersion ? 10 : 12;
  const qsizetype headerSize = firstVersion ? qFromLittleEndian<quint16>(bytes.data() + 8)
                                            : qFromLittleEndian<quint32>(bytes.data() + 8);
  const QString header = QString::fromLatin1(bytes.mid(headerStart, headerSize));
  static const QRegularExpression typePattern(R"('descr':\s*'([<>])f([248])')");
  static const QRegularExpression shapePattern(R"('shape':\s*\(([0-9, ]*)\))");
  static const QRegularExpression fortranPattern(R"('fortran_order':\s*True)");
  const QRegularExpressionMatch type = typePattern.match(header);
  const QRegularExpressionMatch shape = shapePattern.match(header);
  if (!shape.hasMatch()) throw refuse(Text::tr("its header gives no shape."));
  if (!type.hasMatch()) throw refuse(Text::tr("its values are not floats of 16, 32 or 64 bits."));

  NpyArray array;
  std::int64_t count = 1;
  for (const QString& extent : shape.captured(1).remove(' ').split(',', Qt::SkipEmptyParts)) {
    array.shape.push_back(extent.toInt());
    count *= array.shape.back();
    if (count < 1 || count > kMaxNpyValues) {
      throw refuse(Text::tr("it must hold from 1 to %1 values.").arg(kMaxNpyValues));
    }
  }
  const int width = type.captured(2).toInt();
  const qsizetype start = headerStart + headerSize;
  if (bytes.size() - start != count * width)
    throw refuse(Text::tr("its size does not match its shape."));
  array.values = floatValues(bytes.data() + start, count, width, type.captured(1) == ">");
  if (header.contains(fortranPattern)) array.values = fromFortranOrder(array);
  return array;
}

QByteArray npyHeader(std::span<const std::int64_t> shape) {
  QByteArray text = "{'descr': '<f4', 'fortran_order': False, 'shape': (";
  for (const std::int64_t extent : shape)
    text += QByteArray::number(static_cast<qint64>(extent)) + ", ";
  text += "), }";
  text = text.leftJustified((text.size() + 11 + 63) / 64 * 64 - 11, ' ') + '\n';
  const quint16 size = text.size();
  return kNpyMagic + QByteArray("\x01\x00", 2) +
         QByteArray(reinterpret_cast<const char*>(&size), 2) + text;
}

}  // namespace poolbench
