#pragma once

#include <QSize>
#include <QStringList>
#include <vector>

#include "core/cache/cache.h"
#include "core/compute/job.h"

namespace poolbench {

struct ImageFacts {
  Digest content;
  Digest picture;
  QSize size;
  int colour = 0;
  int whiteLevel = 0;
};

struct AuditedImage {
  ImageFacts facts;
  QString failure;  ///< Why it cannot be read; empty if it can.
};

/// Decodes each file, unless the cache's entry for `collection` knows it unchanged.
std::vector<AuditedImage> auditImages(const QStringList& paths, const QString& collection,
                                      const Cache& cache, const Job& job);

}  // namespace poolbench
