#include "app/commands/commands.h"
#include "app/reference/reference.h"

namespace poolbench {
namespace {

void generateReference(Invocation& invocation) {
  const std::map<QString, QString (*)()> pages{
      {"man", manualPage}, {"bash", bashCompletion}, {"settings", settingsPage}};
  const QString name = invocation.arguments().text("PAGE");
  if (!pages.contains(name))
    throw InputError(QString("generate makes man, bash or settings, not \"%1\".").arg(name));
  const QString text = pages.at(name)();
  invocation.print({{"text", text}}, text);
}

}  // namespace

Command generateCommand() {
  return {"generate",
          "Print the manual page, the bash completion or the page of settings",
          "For completion in this shell: source <(poolbench generate bash)",
          {{"PAGE", "PAGE", "man, bash or settings", Option::Required}},
          generateReference};
}

}  // namespace poolbench
