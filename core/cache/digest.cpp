#include "core/cache/digest.h"

#include <xxhash.h>

namespace poolbench {

Digest Digest::of(QByteArrayView bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.high64, hash.low64};
}

QString Digest::hex() const {
  return QString::number(high, 16).rightJustified(16, '0') +
         QString::number(low, 16).rightJustified(16, '0');
}

}  // namespace poolbench
