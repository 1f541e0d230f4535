#include "core/compute/parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace poolbench {
namespace {

thread_local bool insideLoop = false;

/// One parallelFor call, shared by the threads that work on it.
struct Loop {
  const Job& job;
  std::size_t count;
  const std::function<void(std::size_t)>& body;
  std::atomic<std::size_t> next = 0;
  std::mutex mutex{};
  std::size_t finished = 0;
  std::exception_ptr failure{};
  int helpers = 0;  // Guarded by the pool's mutex.

  void work() {
    const bool nested = std::exchange(insideLoop, true);
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        job.throwIfCancelled();
        body(index);
        if (nested || !job.progress) continue;
        const std::lock_guard lock(mutex);
        job.report(static_cast<double>(++finished) / count);
      }
    } catch (...) {
      next = count;
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
    insideLoop = nested;
  }
};

class Pool {
 public:
  void run(Loop& loop, std::size_t helpers) {
    std::unique_lock lock(mutex_);
    while (workers_.size() < helpers) {
      workers_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    }
    invitations_.insert(invitations_.end(), helpers, &loop);
    lock.unlock();
    changed_.notify_all();
    loop.work();
    lock.lock();
    std::erase(invitations_, &loop);
    changed_.wait(lock, [&] { return loop.helpers == 0; });
  }

 private:
  void serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !invitations_.empty(); })) {
      Loop& loop = *invitations_.front();
      invitations_.pop_front();
      ++loop.helpers;
      lock.unlock();
      loop.work();
      lock.lock();
      --loop.helpers;
      changed_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Loop*> invitations_;
  std::vector<std::jthread> workers_;
};

}  // namespace

void parallelFor(const Job& job, std::size_t count, const std::function<void(std::size_t)>& body) {
  static Pool pool;
  Loop loop{job, count, body};
  const std::size_t threads = std::min<std::size_t>(job.threads, count);
  if (insideLoop || threads <= 1) {
    loop.work();
  } else {
    pool.run(loop, threads - 1);
  }
  if (loop.failure) std::rethrow_exception(loop.failure);
}

void parallelRanges(const Job& job, std::size_t count, std::size_t grain,
                    const std::function<void(std::size_t, std::size_t)>& body) {
  parallelFor(job, (count + grain - 1) / grain, [&](std::size_t range) {
    body(range * grain, std::min(count, (range + 1) * grain));
  });
}

}  // namespace poolbench
