set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
# A unity build has more sections than an ordinary object file can hold.
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(CMAKE_INCLUDE_PATH /usr/include)
include(${CMAKE_CURRENT_LIST_DIR}/unpacked.cmake)
