#pragma once

#include <QByteArray>
#include <QString>
#include <compare>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace poolbench {

/// A 128-bit hash of content.
struct Digest {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  static Digest of(QByteArrayView bytes);
  QString hex() const;
  auto operator<=>(const Digest&) const = default;
};

/// Digests a sequence of values: `Hasher().add("codes").add(key).add(3).digest()`.
class Hasher {
 public:
  Hasher& add(const QString& text) { return addBytes(text.toUtf8()); }
  Hasher& add(const Digest& digest) { return add(digest.high).add(digest.low); }

  template <class T>
  requires std::is_arithmetic_v<T> Hasher& add(T value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    return *this;
  }

  template <class T>
  Hasher& add(const std::vector<T>& values) {
    add(values.size());
    for (const T& value : values) add(value);
    return *this;
  }

  Hasher& addBytes(QByteArrayView bytes) {
    add(bytes.size());
    bytes_.append(bytes);
    return *this;
  }

  Digest digest() const { return Digest::of(bytes_); }

 private:
  QByteArray bytes_;
};

}  // namespace poolbench
