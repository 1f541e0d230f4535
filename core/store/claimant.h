#pragma once

#include <QFile>
#include <QString>

namespace poolbench {

/// Shows other processes that this one is alive, by a file lock that the system lets go of however
/// the process ends.
class Claimant {
 public:
  /// Throws StoreError if it cannot write beside the store.
  explicit Claimant(const QString& storePath);
  ~Claimant();

  const QString& token() const { return token_; }

  static bool alive(const QString& storePath, const QString& token);
  /// Removes the file that a dead one left.
  static void forget(const QString& storePath, const QString& token);

 private:
  QString token_;
  QFile lock_;
};

}  // namespace poolbench
