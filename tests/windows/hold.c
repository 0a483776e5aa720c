// Holds a file open as Excel does, letting others only read it, until its input ends.
#include <stdio.h>
#include <windows.h>

int main(int argc, char** argv) {
  if (argc != 2 || CreateFileA(argv[1], GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL,
                               OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE)
    return 1;
  puts("held");
  fflush(stdout);
  getchar();
  return 0;
}
