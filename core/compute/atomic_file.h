#pragma once

#include <QFileDevice>
#include <functional>

#include "core/compute/errors.h"

namespace poolbench {

/// Replaces the file with all that `write` writes, or leaves it as it was and throws Error.
/// `write` returns false if it gave up.
void writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write);
void writeAtomically(const QString& path, const QByteArray& bytes);

/// Names the file, and why it could not be written.
Error writeError(const QFileDevice& file);

}  // namespace poolbench
