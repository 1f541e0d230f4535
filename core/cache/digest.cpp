#include "core/cache/digest.h"

#include <xxhash.h>
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>  // The same hash, on the widest vectors that the CPU has.
#endif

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
