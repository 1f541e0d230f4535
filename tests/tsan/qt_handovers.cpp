// Debian's Qt is not instrumented and locks with futexes, so the thread sanitizer cannot see it
// hand work from one thread to another. The linker routes those calls through here, where the order
// that Qt guarantees is declared. Races between the pieces of work are still found.
#include <sanitizer/tsan_interface.h>

#include <QDeadlineTimer>
#include <QEvent>
#include <QThreadPool>
#include <functional>

// Qt's own function is weak, since each version of Qt has only some of these overloads.
#define WRAP(symbol, Result, name, ...)                                \
  [[gnu::weak]] Result name##InQt(__VA_ARGS__) asm("__real_" #symbol); \
  Result name(__VA_ARGS__) asm("__wrap_" #symbol);                     \
  Result name(__VA_ARGS__)

namespace poolbench::testing {
namespace {

/// Runs after everything before its start, and before the end of a wait for its pool.
class OrderedWork : public QRunnable {
 public:
  OrderedWork(QThreadPool* pool, QRunnable* work) : pool_(pool), work_(work) {
    __tsan_release(this);
  }

  void run() override {
    __tsan_acquire(this);
    const bool owned = work_->autoDelete();
    work_->run();
    if (owned) delete work_;
    __tsan_release(pool_);
  }

 private:
  QThreadPool* pool_;
  QRunnable* work_;
};

bool beforeEvent(void** receiverAndEvent) {
  if (static_cast<QEvent*>(receiverAndEvent[1])->type() == QEvent::MetaCall)
    __tsan_acquire(receiverAndEvent[0]);
  return false;
}

const bool watchingEvents =
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

}  // namespace

// clang-format off
WRAP(_ZN11QThreadPool5startEP9QRunnablei,
     void, start, QThreadPool* pool, QRunnable* work, int priority) {
  startInQt(pool, new OrderedWork(pool, work), priority);
}

WRAP(_ZN11QThreadPool5startESt8functionIFvvEEi,
     void, startFunction, QThreadPool* pool, std::function<void()> work, int priority) {
  start(pool, QRunnable::create(std::move(work)), priority);
}

WRAP(_ZN11QThreadPool11waitForDoneEi,
     bool, wait, QThreadPool* pool, int milliseconds) {
  const bool done = waitInQt(pool, milliseconds);
  if (done) __tsan_acquire(pool);
  return done;
}

WRAP(_ZN11QThreadPool11waitForDoneE14QDeadlineTimer,
     bool, waitUntil, QThreadPool* pool, QDeadlineTimer deadline) {
  const bool done = waitUntilInQt(pool, deadline);
  if (done) __tsan_acquire(pool);
  return done;
}

WRAP(_ZN11QThreadPoolD1Ev,
     void, destroy, QThreadPool* pool) {
  destroyInQt(pool);
  __tsan_acquire(pool);
}

WRAP(_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv,
     bool, invoke, QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
  __tsan_release(receiver);
  return invokeInQt(receiver, call, type, result);
}

WRAP(_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE,
     bool, invokeWith, QObject* receiver, void* call, Qt::ConnectionType type, qsizetype count,
     void* arguments, void* names, void* types) {
  __tsan_release(receiver);
  return invokeWithInQt(receiver, call, type, count, arguments, names, types);
}
// clang-format on

}  // namespace poolbench::testing

// QProcess starts a program from a child that shares this memory. The sanitizer would take that for
// a fork, and stop watching this thread, so Qt gets the C library's function directly.
int plainClone(int (*run)(void*), void* stack, int flags, void* argument, int* pid) asm("__clone");
int qtClone(int (*run)(void*), void* stack, int flags, void* argument, int* pid) asm("clone");
int qtClone(int (*run)(void*), void* stack, int flags, void* argument, int* pid) {
  return plainClone(run, stack, flags, argument, pid);
}
