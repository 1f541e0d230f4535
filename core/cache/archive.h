#pragma once

#include <QByteArray>
#include <QString>
#include <bit>
#include <cstring>
#include <optional>
#include <tuple>
#include <type_traits>
#include <vector>

// The bytes of cache entries and model files. A struct takes part by listing its members:
// `static auto fields(auto& self) { return std::tie(self.first, self.second); }`.
namespace poolbench {

static_assert(std::endian::native == std::endian::little);

template <class T>
concept HasFields = requires(T& value) {
  T::fields(value);
};

template <class T>
concept MatrixLike = requires(T& matrix) {
  matrix.resize(matrix.rows(), matrix.cols());
};

template <class T>
concept Optional = requires(T& value) {
  value.has_value();
};

template <class T>
concept PlainBytes =
    std::is_trivially_copyable_v<T> && !Optional<T> && !HasFields<T> && !std::is_same_v<T, bool>;

class ArchiveWriter {
 public:
  template <class T>
  void write(const T& value) {
    if constexpr (HasFields<T>) {
      std::apply([this](const auto&... field) { (write(field), ...); }, T::fields(value));
    } else if constexpr (MatrixLike<T>) {
      write<std::int64_t>(value.rows());
      write<std::int64_t>(value.cols());
      writeArray(value.data(), value.size());
    } else {
      static_assert(std::is_trivially_copyable_v<T>);
      writeArray(&value, 1);
    }
  }

  template <class T>
  void write(const std::vector<T>& values) {
    write<std::int64_t>(values.size());
    if constexpr (PlainBytes<T>) return writeArray(values.data(), values.size());
    for (const T& value : values) write(value);
  }

  template <class T>
  void write(const std::optional<T>& value) {
    write(value.has_value());
    if (value) write(*value);
  }

  void write(const QString& text) {
    const QByteArray utf8 = text.toUtf8();
    write(std::vector<char>(utf8.begin(), utf8.end()));
  }

  QByteArray bytes;

 private:
  template <class T>
  void writeArray(const T* values, std::size_t count) {
    bytes.append(reinterpret_cast<const char*>(values), count * sizeof(T));
  }
};

/// Never reads past its bytes, and never allocates much more than they could hold.
class ArchiveReader {
 public:
  explicit ArchiveReader(QByteArrayView bytes) : left_(bytes) {}

  /// Whether all bytes were used, and none was missing.
  bool complete() const { return !failed_ && left_.isEmpty(); }

  template <class T>
  void read(T& value) {
    if constexpr (HasFields<T>) {
      std::apply([this](auto&... field) { (read(field), ...); }, T::fields(value));
    } else if constexpr (MatrixLike<T>) {
      const std::int64_t rows = readCount(0);
      const std::int64_t columns = readCount(rows * sizeof(*value.data()));
      failed_ = failed_ || (T::RowsAtCompileTime == 1 && rows != 1);
      if (!failed_) value.resize(rows, columns);
      readArray(value.data(), value.size());
    } else {
      readArray(&value, 1);
    }
  }

  template <class T>
  void read(std::vector<T>& values) {
    const std::int64_t count = readCount(PlainBytes<T> ? sizeof(T) : 1);
    values.resize(PlainBytes<T> ? count : 0);
    if constexpr (PlainBytes<T>) return readArray(values.data(), count);
    while (std::ssize(values) < count && !failed_) read(values.emplace_back());
  }

  template <class T>
  void read(std::optional<T>& value) {
    bool present = false;
    read(present);
    if (present) read(value.emplace());
  }

  void read(bool& flag) {
    char byte = 0;
    read(byte);
    flag = byte != 0;
  }

  void read(QString& text) {
    std::vector<char> utf8;
    read(utf8);
    text = QString::fromUtf8(utf8.data(), utf8.size());
  }

 private:
  std::int64_t readCount(std::int64_t bytesEach) {
    std::int64_t count = 0;
    read(count);
    const std::int64_t most = bytesEach > 0 ? left_.size() / bytesEach : INT32_MAX;
    failed_ = failed_ || count < 0 || count > most;
    return failed_ ? 0 : count;
  }

  template <class T>
  void readArray(T* values, std::size_t count) {
    const std::size_t size = count * sizeof(T);
    failed_ = failed_ || size > static_cast<std::size_t>(left_.size());
    if (failed_ || size == 0) return;
    std::memcpy(static_cast<void*>(values), left_.data(), size);
    left_ = left_.sliced(size);
  }

  QByteArrayView left_;
  bool failed_ = false;
};

template <class T>
QByteArray toBytes(const T& value) {
  ArchiveWriter writer;
  writer.write(value);
  return writer.bytes;
}

/// Empty if there are no bytes, or if they are not a T.
template <class T>
std::optional<T> fromBytes(const std::optional<QByteArray>& bytes) {
  if (!bytes) return std::nullopt;
  ArchiveReader reader(*bytes);
  std::optional<T> value(std::in_place);
  reader.read(*value);
  if (!reader.complete()) value.reset();
  return value;
}

}  // namespace poolbench
