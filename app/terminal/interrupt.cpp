#include "app/terminal/interrupt.h"

#include <semaphore.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>

namespace poolbench {
namespace {

sem_t signalArrived;
std::atomic<int> arrivedSignal = SIGINT;

// A handler may not request a stop itself, since that takes a lock and runs callbacks.
void wakeWatcher(int number) {
  arrivedSignal = number;
  sem_post(&signalArrived);
}

void handleInterrupts(void (*handler)(int)) {
  std::signal(SIGINT, handler);
  std::signal(SIGTERM, handler);
}

}  // namespace

std::stop_token stopOnInterrupt() {
  std::stop_source source;
  sem_init(&signalArrived, 0, 0);
  std::thread([source]() mutable {
    while (sem_wait(&signalArrived) != 0) {
    }
    source.request_stop();
    // timeout and job schedulers send their one signal twice.
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    handleInterrupts(SIG_DFL);
  }).detach();
  handleInterrupts(wakeWatcher);
  // A write beyond the limit on file size should fail with a message, like one to a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  return source.get_token();
}

int interruptStatus() { return 128 + arrivedSignal; }

}  // namespace poolbench
