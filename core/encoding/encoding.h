#pragma once

namespace poolbench {

/// In the order of the setting's words.
enum class Encoding { Hard, Soft, Sparse, Llc, Vlad, Fisher, None };

/// Whether a word's part of the code is a vector of differences from the word, not one number.
inline bool codesResiduals(Encoding encoding) {
  return encoding == Encoding::Vlad || encoding == Encoding::Fisher;
}

}  // namespace poolbench
