#pragma once

#include "core/encoding/reducer.h"
#include "core/experiment/features/describer.h"
#include "core/vocabulary/word_selection.h"

namespace poolbench {

/// One image's descriptors beside the word nearest to each.
struct Assignment {
  int sample;
  const std::vector<PatchGrid>& grids;
  const MatrixView& reduced;
  const Rows<int>& nearest;
};

/// Which of `images` contain which of the vocabulary's words. `visit`, if given, sees every image's
/// assignment, from several threads at once.
Presence measurePresence(const Describer& describer, ChannelId channel,
                         const Vocabulary& vocabulary, const std::vector<int>& images,
                         const Job& job, const std::function<void(const Assignment&)>& visit = {});

}  // namespace poolbench
