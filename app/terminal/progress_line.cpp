#include "app/terminal/progress_line.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "app/terminal/output.h"
#include "ui/common/labels.h"

namespace poolbench {
namespace {

int terminalColumns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

ProgressLine::ProgressLine()
    : terminal_(isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb"),
      nextSeconds_(terminal_ ? 0.3 : 2) {
  clock_.start();
}

void ProgressLine::show(Progress progress) {
  const std::scoped_lock lock(mutex_);
  const double now = elapsedSeconds();
  if (now < nextSeconds_) return;
  // A log gets fewer lines as the work goes on.
  nextSeconds_ = now + (terminal_ ? 0.1 : std::clamp(now / 4, 5.0, 300.0));

  const double fraction = std::clamp(progress.fraction, 0.0, 1.0);
  QString line = QString::number(static_cast<int>(100 * fraction)).rightJustified(3) + "% " +
                 stageLabel(progress.stage);
  if (const auto left = timeLeft_.seconds(fraction)) line += ", " + durationText(*left) + " left";
  if (!terminal_) return printNote(line);

  constexpr int kBarWidth = 24;
  const QString bar =
      QString(static_cast<int>(fraction * kBarWidth), '#').leftJustified(kBarWidth, '-');
  line = ('[' + bar + "] " + line).left(terminalColumns() - 1);
  std::fputs(('\r' + line + "\033[K").toUtf8(), stderr);
  drawn_ = true;
}

void ProgressLine::restart() {
  const std::scoped_lock lock(mutex_);
  timeLeft_ = {};
}

void ProgressLine::clear() {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(drawn_, false)) std::fputs("\r\033[K", stderr);
}

}  // namespace poolbench
