// Preloaded into the program under test, this makes its Nth change to the disk go wrong:
//   FAULT=full:N     that call fails as on a full disk
//   FAULT=kill:N     the program is killed just before it
//   FAULT=ctrl-c:N   the program gets SIGINT just before it
//   FAULT=stop:N     the program waits just before it, until it gets SIGCONT
// It creates the file that FAULT_MARK names when the fault strikes.
// With MOST_THREADS=N, the system starts no more threads than that.
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

std::atomic<long> calls = 0;

bool should_fail() {
  const char* fault = std::getenv("FAULT");
  if (fault == nullptr || ++calls != std::strtol(std::strchr(fault, ':') + 1, nullptr, 10))
    return false;
  if (const char* mark = std::getenv("FAULT_MARK")) close(creat(mark, 0644));
  if (fault[0] == 'k') kill(getpid(), SIGKILL);
  if (fault[0] == 'c') kill(getpid(), SIGINT);
  if (fault[0] == 's') kill(getpid(), SIGSTOP);
  errno = ENOSPC;
  return fault[0] == 'f';
}

bool is_output_file(int descriptor) {
  struct stat status {};
  return descriptor > STDERR_FILENO && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

template <class Function>
Function* next(Function* /*ours*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t size) {
  return is_output_file(descriptor) && should_fail()
             ? -1
             : next(write, "write")(descriptor, bytes, size);
}
int fsync(int descriptor) { return should_fail() ? -1 : next(fsync, "fsync")(descriptor); }
int rename(const char* from, const char* to) noexcept {
  return should_fail() ? -1 : next(rename, "rename")(from, to);
}
int link(const char* from, const char* to) noexcept {
  return should_fail() ? -1 : next(link, "link")(from, to);
}
int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*job)(void*),
                   void* argument) noexcept {
  static std::atomic<long> threads = 0;
  const char* most = std::getenv("MOST_THREADS");
  if (most != nullptr && ++threads > std::strtol(most, nullptr, 10)) return EAGAIN;
  return next(pthread_create, "pthread_create")(thread, attributes, job, argument);
}

int mkdir(const char* path, mode_t mode) noexcept {
  return should_fail() ? -1 : next(mkdir, "mkdir")(path, mode);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
