#include "core/compute/version.h"

namespace poolbench {

QString programVersion() { return POOLBENCH_VERSION; }

}  // namespace poolbench
