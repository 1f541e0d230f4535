#pragma once

#include "app/invocation.h"

// Each is defined in the file of its name.
namespace poolbench {

Command runCommand();
Command runsCommand();
Command resumeCommand();
Command compareCommand();
Command curvesCommand();
Command reproduceCommand();
Command checkCommand();
Command binsCommand();
Command previewCommand();
Command optionsCommand();
Command wordsCommand();
Command trainCommand();
Command predictCommand();
Command addClassCommand();
Command encodeCommand();
Command kernelCommand();
Command submitCommand();
Command taskCommand();
Command mergeCommand();
Command cacheCommand();
Command generateCommand();

/// What the program does with no subcommand and no display. Defined beside `run`.
void runWithoutDisplay(Invocation& invocation);

}  // namespace poolbench
