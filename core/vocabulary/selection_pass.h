#pragma once

#include <tuple>
#include <vector>

namespace poolbench {

/// One pass of word selection, over the words that entered it.
struct SelectionPass {
  std::vector<double> gains;
  std::vector<int> passed;  ///< The words that meet the paper's rule.
  std::vector<int> kept;    ///< Word i of the next pass starts as word `kept[i]` of this one.

  static auto fields(auto& self) { return std::tie(self.gains, self.passed, self.kept); }
};

}  // namespace poolbench
