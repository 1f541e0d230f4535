#pragma once

#include <QImage>
#include <QString>

#include "core/compute/random.h"

namespace poolbench {

/// The first three classes show different things; the next three, the same things in other places.
QString sceneClassName(int label);

QImage drawScene(int label, int side, Random& random);

}  // namespace poolbench
